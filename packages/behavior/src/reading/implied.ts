import { sum } from '../arithmetic.ts';
import type { Evidence } from './judge-tone.ts';
import { has } from './patterns/units.ts';

/** Weak signs add up by chance in a line of more words than this. */
const CHANCE_FROM_WORDS = 10;
/** What each doubling of the line's length from there adds to the bar, and the most that it adds. */
const PER_DOUBLING = 4;
const MOST_FOR_LENGTH = 3;
/** A line of at most this many words is one thought, also when it has two sentences. */
const ONE_THOUGHT_WORDS = 14;
/** What it adds to the bar that the patterns have found another reading of the line. */
const IF_DEFENDING = 2;
const IF_DISOWNED = 3;
const IF_STATED = 6;
const IF_HEDGED = 1;
const IF_LAUGHING = 3;

/** How much more than usual it takes to hear an accusation in this line. */
function doubtOf({ parsed: { found, units }, heard, passages }: Evidence): number {
  const length = sum(passages.map(({ words }) => words));
  const doublings = Math.log2(Math.max(1, length / CHANCE_FROM_WORDS));
  const always =
    Math.min(MOST_FOR_LENGTH, PER_DOUBLING * doublings) + (heard.isDefending ? IF_DEFENDING : 0);
  // In a longer post, a joke or a statement says nothing of the other sentences.
  if (passages.length > 1 && length > ONE_THOUGHT_WORDS) return always;
  return (
    always +
    (found.isDisowned ? IF_DISOWNED : 0) +
    (heard.statements.length > 0 ? IF_STATED : 0) +
    (has(units.at(-2), '<laugh>') ? IF_LAUGHING : 0) +
    (found.isHedged ? IF_HEDGED : 0)
  );
}

/** The players whom a line accuses though no pattern says so, the most suspected first. */
export function findImplied(evidence: Evidence, threshold: number): string[] {
  const bar = threshold + doubtOf(evidence);
  const isBacked = (id: string): boolean =>
    evidence.heard.statements.some(({ kind, about }) => about === id && kind !== 'wants_off_team');
  return evidence.suspects
    .filter(({ id, score }) => score >= bar && !isBacked(id))
    .map(({ id }) => id);
}
