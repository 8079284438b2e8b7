/** Every number that players are told. Texts read them from here. */
export const RULES = {
  minSeats: 4,
  maxSeats: 10,
  maxRounds: 5,
  pointsToWin: 3,
  attemptsPerRound: 3,
  minJaVotes: 2,
  relaysPerRound: 3,
  relayMaxLength: 300,
  /** The odds that a /spana clue is right, and that its target is told of the watcher. */
  clueAccuracy: 0.7,
  watchNoticeOdds: 0.4,
  /** The odds that a /spaning is true, for all but Högra Hand. */
  investigationAccuracy: 0.75,
  lastChanceHours: 3,
  /** The seats that a lone Golare may name as Högra Hand after losing by a single point. */
  narrowLossPicks: 2,
  missedDeadlinesToCover: 3,
  lobbyIdleHours: 24,
  maxPauseDays: 14,
} as const;

/** A round's timetable, in game hours from `firstClockHour` (09:00). */
export const DAY = {
  firstClockHour: 9,
  hours: 12,
  /** By attempt. */
  teamDue: [3, 7, 9],
  voteCloses: [6, 8, 10],
  actionsDue: 9,
  /** The least time from approval to the close of actions. In snabb it is also the most. */
  actionHours: { klassisk: 1.5, snabb: 2 },
  slots: [
    { slot: 'whisper', hour: 4 },
    { slot: 'remark', hour: 5 },
    { slot: 'whisper', hour: 10 },
    { slot: 'remark', hour: 11 },
  ],
} as const;

export interface TableSize {
  seats: number;
  golare: number;
  /** By round, from index 0. */
  teamSizes: readonly number[];
}

export const TABLE_SIZES: readonly TableSize[] = [
  { seats: 4, golare: 1, teamSizes: [3, 3, 3, 3, 3] },
  { seats: 5, golare: 2, teamSizes: [2, 3, 2, 3, 3] },
  { seats: 6, golare: 2, teamSizes: [2, 3, 4, 3, 4] },
  { seats: 7, golare: 2, teamSizes: [3, 4, 4, 4, 4] },
  { seats: 8, golare: 2, teamSizes: [3, 4, 4, 5, 5] },
  { seats: 9, golare: 3, teamSizes: [2, 3, 3, 4, 4] },
  { seats: 10, golare: 3, teamSizes: [3, 3, 3, 4, 4] },
];

export function tableSize(seats: number): TableSize {
  const size = TABLE_SIZES[seats - RULES.minSeats];
  if (!size) throw new RangeError(`A game has ${RULES.minSeats} to ${RULES.maxSeats} seats`);
  return size;
}

export function teamSize(seats: number, round: number): number {
  const size = tableSize(seats).teamSizes[round - 1];
  if (!size) throw new RangeError(`A game has rounds 1 to ${RULES.maxRounds}`);
  return size;
}
