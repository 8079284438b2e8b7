import type { Effect } from '../patterns/grammar.ts';
import type { Match } from '../patterns/match.ts';
import { endsThought, has, type Unit } from '../patterns/units.ts';

/** Whether the writer says a thing in their own name, says the opposite, may mean it, or does not. */
export type Standing = 'own' | 'doubted' | 'unsure' | 'unowned';

/** A negation this close before a match may belong to it. */
const NEGATION_REACH = 3;
/** "Tror inte att" turns round only what comes straight after it. */
const DOUBT_REACH = 2;

export const overlaps = (a: Match, b: Match): boolean => a.start <= b.last && b.start <= a.last;

export const closestFirst = (a: Match, b: Match): number =>
  b.steps - a.steps || a.negations - b.negations || a.start - b.start;

/** The frames of a line in order. Of two that overlap, the closer fit stands. */
export function chooseFrames(matches: readonly Match[]): Match[] {
  const frames: Match[] = [];
  for (const match of matches.toSorted(closestFirst)) {
    if (!frames.some((frame) => overlaps(frame, match))) frames.push(match);
  }
  return frames.sort((a, b) => a.start - b.start);
}

export function kindOf({ rule, negations }: Match): Effect['kind'] {
  const isOwn = rule.gives.kind === 'own' || rule.gives.kind === 'no_frame';
  return negations === 0
    ? rule.gives.kind
    : (rule.denied?.kind ?? (isOwn ? 'unowned' : rule.gives.kind));
}

export const isHedge = (frame: Match): boolean => !['own', 'no_frame'].includes(kindOf(frame));

const endsClause = ({ pause }: Unit): boolean => pause !== undefined;

function isUnbroken(
  units: readonly Unit[],
  after: number,
  before: number,
  ends: (unit: Unit) => boolean,
): boolean {
  for (let at = after + 1; at < before; at++) if (ends(units[at] as Unit)) return false;
  return true;
}

/** A supposition or an aside cancels what stands before it too: "jag röstar ja om Ali är med". */
function isCancelledLater(units: readonly Unit[], match: Match, frame: Match): boolean {
  const kind = kindOf(frame);
  if (kind === 'joke') return true;
  if (frame.start <= match.last) return false;
  if (kind === 'aside') return isUnbroken(units, match.last, frame.start, endsThought);
  return (
    kind === 'supposed' &&
    !has(units[frame.start - 1], '<and>') &&
    isUnbroken(units, match.last + 1, frame.start, endsClause) &&
    !endsThought(units[match.last + 1] as Unit)
  );
}

function hasLooseNegation(units: readonly Unit[], { start }: Match, from: number): boolean {
  for (let at = start - 1; at >= Math.max(from, start - NEGATION_REACH); at--) {
    if (units[at]?.pause) return false;
    if (has(units[at], '<not>')) return true;
  }
  return false;
}

/** The standing inside a frame, given the standing outside it. */
function within(
  outer: Standing,
  kind: Effect['kind'],
  isNested: boolean,
  isClose: boolean,
): Standing {
  if (kind === 'unsure') return outer === 'own' || outer === 'unsure' ? 'unsure' : 'unowned';
  if (isNested && outer !== 'own') return outer === 'unsure' && kind === 'own' ? outer : 'unowned';
  if (kind === 'own') return 'own';
  return kind === 'doubted' && isClose ? 'doubted' : 'unowned';
}

/** Judges a match by the frames around it: beliefs, reports, conditions and jokes. */
export function standingOf(
  units: readonly Unit[],
  match: Match,
  frames: readonly Match[],
): Standing {
  let standing: Standing = 'own';
  let framedTo = -1;
  for (const frame of frames) {
    if (isCancelledLater(units, match, frame)) return 'unowned';
    // A supposition from the line before covers its own first word too.
    if (frame.start >= match.start + Number(frame.rule.after !== undefined)) continue;
    const kind = kindOf(frame);
    if (!isUnbroken(units, frame.last, match.start, endsThought) || kind === 'no_frame') continue;
    if (kind === 'supposed' || kind === 'aside') return 'unowned';
    // A report runs on over one pause, as in "Ali sa: Sara ljuger".
    const runsOn = kind === 'unowned' || kind === 'unsure';
    if (!isUnbroken(units, frame.last + Number(runsOn), match.start, endsClause)) continue;
    const isNested = frame.start <= framedTo + DOUBT_REACH;
    standing = within(standing, kind, isNested, match.start <= frame.last + DOUBT_REACH);
    framedTo = frame.last;
  }
  return hasLooseNegation(units, match, framedTo + 1) ? 'unowned' : standing;
}
