import { sum } from '../arithmetic.ts';
import type { Tone } from '../shapes.ts';
import type { Suspicion } from './hints/weigh-hints.ts';
import type { Thresholds } from './language-packs.ts';
import type { ParsedLine } from './parse.ts';
import type { Heard } from './statements/hear.ts';
import { isSpokenOf } from './statements/referents.ts';
import { LEAST_SCORE, SCORE_PER_HINT, type Suspect } from './suspects.ts';
import type { PassageScore } from './weights/score-line.ts';
import { MARKED_TONES } from './weights/weight-tree.ts';

/** All that patterns, hints and weights have made of a line. */
export interface Evidence {
  parsed: ParsedLine;
  heard: Heard;
  hints: Suspicion;
  passages: PassageScore[];
  suspects: Suspect[];
}

/** A line of more words than this is a post, in which a defence is one thing among others. */
const SHORT_LINE = 12;
/** What each doubling of a post's length makes up for that. */
const LENGTH_BONUS = 2;
const SCORE_PER_PROTEST = 4;
/** Someone who has just been named or answered is more likely to be defending themself. */
const REPLY_BONUS = 1.5;
/** What it costs a passage that it speaks of nobody. */
const NOBODY_COST = 1;
/** A suspect's score says this much less of the whole line's tone. */
const SUSPECT_DISCOUNT = 1;

function accusingScore({ hints, passages, suspects }: Evidence): number {
  const best = Math.max(
    ...passages.map(({ tones: [tone = 0], suspects: people }) =>
      people.length > 0
        ? (tone + Math.max(...people.map(({ score }) => score))) / 2
        : tone - NOBODY_COST,
    ),
  );
  const hinted = sum([...hints.against.values()]) + hints.againstUnknown;
  return Math.max(
    Math.max(best, LEAST_SCORE) + SCORE_PER_HINT * hinted,
    (suspects[0]?.score ?? -Infinity) - SUSPECT_DISCOUNT,
  );
}

function defensiveScore({ parsed, hints, passages }: Evidence): number {
  const mean = sum(passages.map(({ tones }) => tones[1] ?? 0)) / passages.length;
  const doublings = Math.log2(Math.max(1, sum(passages.map(({ words }) => words)) / SHORT_LINE));
  return (
    mean +
    SCORE_PER_PROTEST * hints.defence +
    LENGTH_BONUS * doublings +
    (isSpokenOf(parsed) ? REPLY_BONUS : 0)
  );
}

/** Noise is noise from end to end, so the calmest passage decides. */
const chaoticScore = ({ passages }: Evidence): number =>
  Math.min(...passages.map(({ tones }) => tones[2] ?? 0));

/** Patterns decide first. Otherwise the tone that passes its threshold by most wins. */
export function judgeTone(evidence: Evidence, thresholds: Thresholds): Tone {
  if (evidence.heard.isAccusing) return 'anklagande';
  if (evidence.heard.isDefending) return 'defensiv';
  const scores = [accusingScore(evidence), defensiveScore(evidence), chaoticScore(evidence)];
  const margins = MARKED_TONES.map((tone, at) => (scores[at] ?? 0) - thresholds[tone]);
  const best = Math.max(...margins);
  return (best > 0 && MARKED_TONES[margins.indexOf(best)]) || 'neutral';
}
