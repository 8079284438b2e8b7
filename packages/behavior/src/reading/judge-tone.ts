import type { Tone } from '../shapes.ts';
import type { LanguagePack } from './language-packs.ts';
import type { ParsedLine } from './parse.ts';
import type { Heard } from './statements/hear.ts';
import { chooseTone, scoreTones } from './tone-weights.ts';

export interface ToneEvidence {
  heard: Heard;
  parsed: ParsedLine;
  /** Whom the line would be accusing. */
  subject: string | null;
  isReply: boolean;
}

export interface ToneVerdict {
  tone: Tone;
  /** No pattern fits, but the weights are sure that the line accuses its subject. */
  implies: boolean;
}

/** In a line of more words than this, the weights cannot tell what is said of whom. */
const SHORT_LINE = 16;
/** An insinuation has a word of one of these classes. A name beside anything else is none. */
const TAINTING = new Set([
  'informer',
  'police',
  'lies',
  'suspect',
  'hides',
  'sabotage',
  'fails',
  'exposed',
  'nervous',
]);

/** Whether the line is short and plain, speaks of one player, and has a word against them. */
function mayInsinuate({ heard, parsed: { words }, subject }: ToneEvidence): boolean {
  if (heard.isHedged || heard.statements.some(({ kind }) => kind !== 'wants_off_team'))
    return false;
  const named = words.filter(({ party }) => party === 'player');
  return (
    words.length <= SHORT_LINE &&
    named.length > 0 &&
    named.every(({ playerId }) => playerId === subject) &&
    words.some(
      ({ wordClass = '', negated, quoted }) => TAINTING.has(wordClass) && !negated && !quoted,
    )
  );
}

/** Patterns decide first. The weights speak where no pattern does. */
export function judgeTone(
  evidence: ToneEvidence,
  { weights, thresholds }: LanguagePack,
): ToneVerdict {
  const { heard, parsed, isReply } = evidence;
  if (heard.isAccusing) return { tone: 'anklagande', implies: false };
  if (heard.isDefending) return { tone: 'defensiv', implies: false };
  const scores = scoreTones(parsed, isReply, weights);
  const tone = chooseTone(scores, thresholds);
  const [accusing = 0] = scores;
  return {
    tone,
    implies: tone === 'anklagande' && accusing > thresholds.insinuation && mayInsinuate(evidence),
  };
}
