import { type OptionalRole, type SeatSet, seatsIn, setsOfSize } from '@golare/game';

/** One way that Aina's roles may have been dealt. */
export interface PossibleWorld {
  readonly index: number;
  readonly golare: SeatSet;
  /** The Golare whom a true Spaning finds: all but a Kameleont. */
  readonly findable: SeatSet;
  /** The Golare who know each other: all but a Mullvad. */
  readonly partners: SeatSet;
}

/** Every deal of Aina's roles at a table: 120 at ten seats, and up to 720 with optional roles. */
export function listWorlds(
  seats: number,
  golareCount: number,
  optionalRoles: readonly OptionalRole[],
): PossibleWorld[] {
  const holdersOf = (role: OptionalRole, among: SeatSet): SeatSet[] =>
    optionalRoles.includes(role) ? seatsIn(among).map((seat) => 1 << seat) : [0];
  const worlds: PossibleWorld[] = [];
  for (const golare of setsOfSize(seats, golareCount)) {
    for (const kameleont of holdersOf('kameleont', golare)) {
      const findable = golare & ~kameleont;
      for (const mullvad of holdersOf('mullvad', findable)) {
        worlds.push({ index: worlds.length, golare, findable, partners: golare & ~mullvad });
      }
    }
  }
  return worlds;
}

/** The seats that a Golare knows to be on its side in a world, itself included. */
export function alliesIn({ partners }: PossibleWorld, seat: number): SeatSet {
  return partners & (1 << seat) ? partners : 1 << seat;
}
