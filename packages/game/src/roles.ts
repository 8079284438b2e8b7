import { type Rules, tableSize } from './editions/rules.ts';
import type { BaseRole, OptionalRole } from './model/role-names.ts';
import type { Role, Side } from './model/state.ts';

/** Everything that the rules decide by role. What differs between editions is in `Rules`. */
export interface RoleTraits {
  /** The side that it wins with. Only the Gola of a player on Aina's side counts. */
  readonly side: Side;
  /** The role that it is a kind of, and takes its seat from. */
  readonly base: BaseRole;
  /** It is told which other seats are `knownAsGolare`. */
  readonly knowsGolare: boolean;
  readonly knownAsGolare: boolean;
  /** A true answer to a Spaning calls it a Golare, and the tip-off may name it. */
  readonly looksLikeGolare: boolean;
  /** Its own Spaning always gets a true answer. */
  readonly investigatesTruly: boolean;
  /** It is told the tip-off, at a table that has one. */
  readonly getsTipOff: boolean;
  /** It is told which seat `getsTipOff`. */
  readonly knowsHograHand: boolean;
  /** The other side must name it in Sista Chansen. */
  readonly wantedInLastChance: boolean;
}

const AKTA: RoleTraits = {
  side: 'ligan',
  base: 'akta',
  knowsGolare: false,
  knownAsGolare: false,
  looksLikeGolare: false,
  investigatesTruly: false,
  getsTipOff: false,
  knowsHograHand: false,
  wantedInLastChance: false,
};

const GOLARE: RoleTraits = {
  ...AKTA,
  side: 'aina',
  base: 'golare',
  knowsGolare: true,
  knownAsGolare: true,
  looksLikeGolare: true,
  wantedInLastChance: true,
};

/** The roles. The rules ask this table and compare no roles. */
export const ROLES: Readonly<Record<Role, RoleTraits>> = {
  akta: AKTA,
  golare: GOLARE,
  hogra_hand: {
    ...AKTA,
    base: 'hogra_hand',
    investigatesTruly: true,
    getsTipOff: true,
    wantedInLastChance: true,
  },
  kameleont: { ...GOLARE, looksLikeGolare: false },
  mullvad: { ...GOLARE, knowsGolare: false, knownAsGolare: false },
  livvakt: { ...AKTA, knowsHograHand: true },
};

export function sideOf(role: Role): Side {
  return ROLES[role].side;
}

/** Whether a role is on Aina's side, though even a true Spaning clears it. */
export function isDisguised(role: Role): boolean {
  return sideOf(role) === 'aina' && !ROLES[role].looksLikeGolare;
}

/** One role for each seat of a table, before the shuffle. */
export function rolesToDeal(
  { seats, golare }: { seats: number; golare: number },
  optionalRoles: readonly OptionalRole[] = [],
): Role[] {
  const deck: Role[] = [
    'hogra_hand',
    ...Array<Role>(golare).fill('golare'),
    ...Array<Role>(seats - golare - 1).fill('akta'),
  ];
  for (const role of optionalRoles) deck[deck.indexOf(ROLES[role].base)] = role;
  return deck;
}

/** Whether a table can take a mix of optional roles. One plain Golare must always be left. */
export function mixFits(rules: Rules, seats: number, mix: readonly OptionalRole[]): boolean {
  const isAllowed = (role: OptionalRole): boolean =>
    rules.optionalRoles.some((option) => option.role === role && seats >= option.minSeats);
  const forAina = mix.filter((role) => sideOf(role) === 'aina');
  return mix.every(isAllowed) && forAina.length < tableSize(rules, seats).golare;
}

/** The smallest table that can take a mix of optional roles, or null if none can. */
export function seatsNeededFor(rules: Rules, mix: readonly OptionalRole[]): number | null {
  return rules.tables.find(({ seats }) => mixFits(rules, seats, mix))?.seats ?? null;
}
