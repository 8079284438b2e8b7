import type { Role, Side } from './model/state.ts';

/** Everything that the rules decide by role. */
export interface RoleTraits {
  /** The side that it wins with. Only the Gola of a player on Aina's side counts. */
  readonly side: Side;
  /** How many seats get it, at a table with `golare` seats on Aina's side and `loyal` others. */
  readonly count: (table: { golare: number; loyal: number }) => number;
  /** It is told which other seats are `knownAsGolare`. */
  readonly knowsGolare: boolean;
  readonly knownAsGolare: boolean;
  /** A true answer to a Spaning calls it a Golare. */
  readonly looksLikeGolare: boolean;
  /** Its own Spaning always gets a true answer. */
  readonly investigatesTruly: boolean;
  /** The other side must name it to win Sista Chansen. */
  readonly wantedInLastChance: boolean;
}

/** The roles, in the order in which they are dealt. Code asks this table and compares no roles. */
export const ROLES: Readonly<Record<Role, RoleTraits>> = {
  hogra_hand: {
    side: 'ligan',
    count: () => 1,
    knowsGolare: false,
    knownAsGolare: false,
    looksLikeGolare: false,
    investigatesTruly: true,
    wantedInLastChance: true,
  },
  golare: {
    side: 'aina',
    count: ({ golare }) => golare,
    knowsGolare: true,
    knownAsGolare: true,
    looksLikeGolare: true,
    investigatesTruly: false,
    wantedInLastChance: true,
  },
  akta: {
    side: 'ligan',
    count: ({ loyal }) => loyal - 1,
    knowsGolare: false,
    knownAsGolare: false,
    looksLikeGolare: false,
    investigatesTruly: false,
    wantedInLastChance: false,
  },
};

export function sideOf(role: Role): Side {
  return ROLES[role].side;
}

/** One role for each seat of a table, before the shuffle. */
export function rolesToDeal({ seats, golare }: { seats: number; golare: number }): Role[] {
  const table = { golare, loyal: seats - golare };
  return (Object.keys(ROLES) as Role[]).flatMap((role) =>
    Array<Role>(ROLES[role].count(table)).fill(role),
  );
}
