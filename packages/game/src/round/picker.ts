import { type Refused, refuse } from '../model/decision.ts';

/** What a picker offers, and how many it wants. Teams and Sista Chansen are picked alike. */
export interface Picker {
  candidates: readonly number[];
  count: number;
  /** The picks stay in the order in which they were made, instead of seat order. */
  ranked?: boolean;
}

export type Picks = { ok: true; picks: number[] } | Refused;

function inOrder({ ranked }: Picker, picks: number[]): Picks {
  return { ok: true, picks: ranked ? picks : picks.toSorted((a, b) => a - b) };
}

export function toggled(picker: Picker, picks: number[], seat: number): Picks {
  const { candidates, count } = picker;
  if (!candidates.includes(seat)) return refuse('invalid_target');
  if (picks.includes(seat)) return inOrder(picker, picks.toSpliced(picks.indexOf(seat), 1));
  return picks.length < count ? inOrder(picker, [...picks, seat]) : refuse('too_many_picks', count);
}

export function confirmed(picker: Picker, picks: number[]): Picks {
  const { candidates, count } = picker;
  const isValid = (seat: number, index: number): boolean =>
    candidates.includes(seat) && picks.indexOf(seat) === index;
  if (!picks.every(isValid)) return refuse('invalid_target');
  return picks.length === count ? inOrder(picker, picks) : refuse('wrong_pick_count', count);
}
