import type { ParsedLine } from '../parse.ts';
import type { Match } from '../patterns/match.ts';
import type { Unit } from '../patterns/units.ts';
import { type Findings, isBanterAt, isDeniedAfter } from '../statements/findings.ts';
import { overlaps, type Standing, standingOf } from '../statements/frames.ts';
import { bearerOf } from './bearers.ts';

/** What a line's hints add up to. A weight of 1 is about as much as a plain statement. */
export interface Suspicion {
  /** The weight against each player, in the order that they come up. */
  against: Map<string, number>;
  /** The weight against somebody who cannot be told. */
  againstUnknown: number;
  /** The weight of the writer's protests, and of the charges against them that they take up. */
  defence: number;
}

const SHARE_BY_STANDING: Record<Standing, number> = {
  own: 1,
  unsure: 0.7,
  unowned: 0.2,
  doubted: 0,
};
const SHARE_IF_ASKED = 0.45;
/** Someone who writes "jag" beside a charge is mostly answering it. */
const SHARE_OF_OWN_CHARGE = 0.7;

const weightOf = ({ rule }: Match): number => rule.weight ?? 1;

/** Of hints that share words, the weightiest stands. Words that were heard as trust hint at nothing. */
function chooseHints({ hints, findings }: Findings): Match[] {
  const taken = findings
    .filter(({ match, effect }) => effect.kind === 'vouches' || match.rule.gives.kind === 'nothing')
    .map(({ match }) => match);
  const chosen: Match[] = [];
  for (const hint of hints.toSorted((a, b) => weightOf(b) - weightOf(a) || b.steps - a.steps)) {
    const isRival = (other: Match): boolean =>
      overlaps(other, hint) && isProtest(other) === isProtest(hint);
    if (!taken.some(isRival) && !chosen.some(isRival)) chosen.push(hint);
  }
  return chosen.sort((a, b) => a.start - b.start);
}

const isProtest = ({ rule }: Match): boolean => rule.gives.kind === 'protest';

/** How much of a hint's weight is left once negation, frames and questions are allowed for. */
function shareOf(units: readonly Unit[], hint: Match, frames: readonly Match[]): number {
  if (hint.negations > 0 || isDeniedAfter(units, hint)) return 0;
  const isAsked = units[hint.last]?.isAsked && !hint.rule.asked;
  return SHARE_BY_STANDING[standingOf(units, hint, frames)] * (isAsked ? SHARE_IF_ASKED : 1);
}

/** Adds up the line's own hints, each against the person whom it is about. */
export function weighHints(parsed: ParsedLine): Suspicion {
  const { units, line, found, ownStart } = parsed;
  const suspicion: Suspicion = { against: new Map(), againstUnknown: 0, defence: 0 };
  for (const hint of chooseHints(found)) {
    if (hint.last < ownStart || isBanterAt(units, hint)) continue;
    if (isProtest(hint)) {
      suspicion.defence += weightOf(hint);
      continue;
    }
    const { players, sureness } = bearerOf(hint, parsed);
    const others = players.filter((id) => id !== line.from);
    const weight = weightOf(hint) * sureness * shareOf(units, hint, found.frames);
    for (const id of others) suspicion.against.set(id, (suspicion.against.get(id) ?? 0) + weight);
    if (players.length === 0) suspicion.againstUnknown += weight;
    else if (others.length === 0)
      suspicion.defence += Math.abs(weightOf(hint)) * SHARE_OF_OWN_CHARGE;
  }
  return suspicion;
}
