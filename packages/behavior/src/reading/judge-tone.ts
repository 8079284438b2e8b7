import type { Tone } from '../shapes.ts';
import type { LanguagePack } from './language-packs.ts';
import type { ParsedLine } from './parse.ts';
import type { Heard } from './statements/hear.ts';
import { chooseTone, scoreTones } from './tone-weights.ts';

export interface ToneEvidence {
  heard: Heard;
  parsed: ParsedLine;
  isReply: boolean;
}

export interface ToneVerdict {
  tone: Tone;
  /** No pattern fits, but the weights are sure that the line accuses the one whom it names. */
  implies: boolean;
}

const SHORT_LINE = 16;

/** Patterns decide first. The weights speak where no pattern does. */
export function judgeTone(
  { heard, parsed, isReply }: ToneEvidence,
  pack: LanguagePack,
): ToneVerdict {
  if (heard.isAccusing) return { tone: 'anklagande', implies: false };
  if (heard.isDefending) return { tone: 'defensiv', implies: false };
  const scores = scoreTones(parsed, isReply, pack.weights);
  const tone = chooseTone(scores, pack.thresholds);
  if (tone !== 'anklagande') return { tone, implies: false };
  const isSure =
    !heard.isHedged &&
    heard.statements.length === 0 &&
    parsed.words.length <= SHORT_LINE &&
    (scores[0] ?? 0) > 4;
  return { tone: isSure ? tone : 'neutral', implies: isSure && !isReply };
}
