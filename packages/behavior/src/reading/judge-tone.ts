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
  /** Those whom the line accuses though no pattern says so, the most suspected first. */
  implied: string[];
}

/** The weights learned from lines of about this many words, and count for less in longer ones. */
const SHORT_LINE = 14;
/** What a very long line loses from its scores, since weak signs add up by chance there. */
const LENGTH_PENALTY = 1.5;
/** A hint that weighs 1 is worth this much of a tone's score. */
const SCORE_PER_HINT = 4.5;
const SHARE_IF_HEDGED = 0.7;

/** Whether the line speaks of its subject and of no other player. */
function isOfSubjectAlone({ parsed: { words }, subject }: ToneEvidence): boolean {
  const others = words.filter(({ party }) => party === 'player' || party === 'you');
  return (
    others.length > 0 &&
    others.every(({ party, playerId }) => party === 'you' || playerId === subject)
  );
}

/** The weight against each player: their hints, and the accusing score if it can only mean them. */
function suspectsOf(evidence: ToneEvidence, score: number): [id: string, weight: number][] {
  const { heard, subject } = evidence;
  const weights = new Map(heard.suspicion.against);
  const isExplained = heard.isDisowned || heard.statements.length > 0;
  if (subject !== null && score > 0 && !isExplained && isOfSubjectAlone(evidence)) {
    const lift = (score / SCORE_PER_HINT) * (heard.isHedged ? SHARE_IF_HEDGED : 1);
    weights.set(subject, (weights.get(subject) ?? 0) + lift);
  }
  const isBacked = (id: string): boolean =>
    heard.statements.some(({ kind, about }) => about === id && kind !== 'wants_off_team');
  return [...weights].filter(([id]) => !isBacked(id)).sort(([, a], [, b]) => b - a);
}

/** Patterns decide first. Hints and weights speak where no pattern does. */
export function judgeTone(
  evidence: ToneEvidence,
  { weights, thresholds }: LanguagePack,
): ToneVerdict {
  const { heard, parsed, isReply } = evidence;
  if (heard.statements.some(({ kind }) => kind === 'accuses')) {
    return { tone: 'anklagande', implied: [] };
  }
  const [accusing = 0, defensive = 0, chaotic = 0] = scoreTones(parsed, isReply, weights);
  const share = Math.min(1, SHORT_LINE / parsed.words.length);
  const implied = suspectsOf(evidence, accusing * share * share)
    .filter(([, weight]) => weight >= thresholds.insinuation)
    .map(([id]) => id);
  if (heard.isAccusing || implied.length > 0) return { tone: 'anklagande', implied };
  if (heard.isDefending) return { tone: 'defensiv', implied };
  const { against, againstUnknown, defence } = heard.suspicion;
  const withHints = (score: number, hints: number): number =>
    score * share - LENGTH_PENALTY * (1 - share) + hints * SCORE_PER_HINT;
  const scores = [
    withHints(accusing, Math.max(0, ...against.values()) + againstUnknown),
    withHints(defensive, defence),
    chaotic,
  ];
  return { tone: chooseTone(scores, thresholds), implied };
}
