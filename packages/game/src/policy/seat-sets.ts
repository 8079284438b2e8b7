import { EDITIONS } from '../editions/list.ts';

/** A set of seats, one bit each. The policy weighs a hundred of them for every move. */
export type SeatSet = number;

export function setOf(seats: readonly number[]): SeatSet {
  let set = 0;
  for (const seat of seats) set |= 1 << seat;
  return set;
}

export function has(set: SeatSet, seat: number): boolean {
  return (set & (1 << seat)) !== 0;
}

export function sizeOf(set: SeatSet): number {
  let size = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) size++;
  return size;
}

export function seatsIn(set: SeatSet): number[] {
  const seats: number[] = [];
  for (let seat = 0; set >> seat !== 0; seat++) if (has(set, seat)) seats.push(seat);
  return seats;
}

function listSets(seats: number): SeatSet[][] {
  const bySize = Array.from({ length: seats + 1 }, (): SeatSet[] => []);
  for (let set = 0; set < 1 << seats; set++) bySize[sizeOf(set)]?.push(set);
  return bySize;
}

const SEAT_COUNTS = new Set(EDITIONS.flatMap(({ tables }) => tables.map(({ seats }) => seats)));
const ALL_SETS: ReadonlyMap<number, SeatSet[][]> = new Map(
  [...SEAT_COUNTS].map((seats) => [seats, listSets(seats)]),
);

/** Every way to choose `size` seats at a table of `seats`. */
export function setsOfSize(seats: number, size: number): readonly SeatSet[] {
  return ALL_SETS.get(seats)?.[size] ?? [];
}
