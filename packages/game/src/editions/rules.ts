import type { OptionalRole } from '../model/role-names.ts';

/** One edition of the rules: every number that players are told. Texts read them from here. */
export interface Rules {
  readonly minSeats: number;
  readonly maxSeats: number;
  readonly maxRounds: number;
  readonly pointsToWin: number;
  readonly attemptsPerRound: number;
  readonly minJaVotes: number;
  readonly relaysPerRound: number;
  readonly relayMaxLength: number;
  /** A note may go to the sender's partners, signed. */
  readonly partnerNotes: boolean;
  /** The odds that the target of a /spana is told that somebody watched. */
  readonly watchNoticeOdds: number;
  readonly lastChanceHours: number;
  /** The seats that a lone Golare may name as Högra Hand after losing, by Aina's points. */
  readonly loneGolarePicks: readonly number[];
  /** After the game, its group may read every Spaning and every watch. */
  readonly fullReveal: boolean;
  readonly missedDeadlinesToCover: number;
  readonly lobbyIdleHours: number;
  readonly maxPauseDays: number;
  /** The roles that a host may switch on, each with the fewest seats that it takes. */
  readonly optionalRoles: readonly { readonly role: OptionalRole; readonly minSeats: number }[];
  readonly day: Day;
  readonly dayPresets: Readonly<Record<DayPreset, WakingHours>>;
  readonly tables: readonly TableSize[];
}

/** The days that a group may choose between for klassisk. */
export const DAY_PRESETS = ['daytime', 'evening', 'slow'] as const;
export type DayPreset = (typeof DAY_PRESETS)[number];

/** The part of each date in which a klassisk clock runs. The rest of it is night. */
export interface WakingHours {
  /** Hours of the clock, in the group's zone. */
  readonly from: number;
  readonly until: number;
  /** How many dates a round's game hours are spread over. */
  readonly dates: number;
  /** Every step lasts until it has had one date's waking hours in full, whatever the timetable says. */
  readonly stepsTakeADate: boolean;
}

/** A round's timetable, in game hours from its start. */
export interface Day {
  readonly hours: number;
  /** By attempt. */
  readonly teamDue: readonly number[];
  readonly voteCloses: readonly number[];
  readonly actionsDue: number;
  /** The least time from approval to the close of actions. In snabb it is also the most. */
  readonly actionHours: { readonly klassisk: number; readonly snabb: number };
  readonly slots: readonly { readonly slot: 'whisper' | 'remark'; readonly hour: number }[];
}

/** The rules that depend on the number of seats. */
export interface TableSize {
  readonly seats: number;
  readonly golare: number;
  /** By round, from index 0. */
  readonly teamSizes: readonly number[];
  /** The odds that a /spana clue is right. */
  readonly clueAccuracy: number;
  /** The odds that a /spaning is true, for all but Högra Hand. */
  readonly investigationAccuracy: number;
  /** Högra Hand is told one of the Golare at the deal, and has no say in Sista Chansen. */
  readonly tipOff: boolean;
  /** Both sides guess in Sista Chansen. If both are right, Aina wins with `ainaNeeds` points. */
  readonly showdown: { readonly ainaNeeds: number } | null;
}

export function tableSize(rules: Rules, seats: number): TableSize {
  const size = rules.tables.find((table) => table.seats === seats);
  if (!size) throw new RangeError(`A game has ${rules.minSeats} to ${rules.maxSeats} seats`);
  return size;
}

export function teamSize(rules: Rules, seats: number, round: number): number {
  const size = tableSize(rules, seats).teamSizes[round - 1];
  if (!size) throw new RangeError(`A game has rounds 1 to ${rules.maxRounds}`);
  return size;
}
