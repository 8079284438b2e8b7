import { type Refused, refuse } from '../model/decision.ts';

/** What a picker offers, and how many it wants. Teams and Sista Chansen are picked alike. */
export interface Picker {
  candidates: readonly number[];
  count: number;
}

export type Picks = { ok: true; picks: number[] } | Refused;

function inSeatOrder(picks: readonly number[]): Picks {
  return { ok: true, picks: picks.toSorted((a, b) => a - b) };
}

export function toggled({ candidates, count }: Picker, picks: number[], seat: number): Picks {
  if (!candidates.includes(seat)) return refuse('invalid_target');
  if (picks.includes(seat)) return inSeatOrder(picks.filter((picked) => picked !== seat));
  return picks.length < count ? inSeatOrder([...picks, seat]) : refuse('too_many_picks', count);
}

export function confirmed({ candidates, count }: Picker, picks: number[]): Picks {
  const isValid = (seat: number, index: number): boolean =>
    candidates.includes(seat) && picks.indexOf(seat) === index;
  if (!picks.every(isValid)) return refuse('invalid_target');
  return picks.length === count ? inSeatOrder(picks) : refuse('wrong_pick_count', count);
}
