import type { Rules } from './rules.ts';

const AT_EVERY_TABLE = {
  clueAccuracy: 0.7,
  investigationAccuracy: 0.75,
  tipOff: false,
  showdown: null,
};

export const FIRST_EDITION: Rules = {
  minSeats: 4,
  maxSeats: 10,
  maxRounds: 5,
  pointsToWin: 3,
  attemptsPerRound: 3,
  minJaVotes: 2,
  relaysPerRound: 3,
  relayMaxLength: 300,
  partnerNotes: false,
  watchNoticeOdds: 0.4,
  lastChanceHours: 3,
  loneGolarePicks: [1, 1, 2],
  fullReveal: false,
  missedDeadlinesToCover: 3,
  lobbyIdleHours: 24,
  maxPauseDays: 14,
  optionalRoles: [],
  day: {
    hours: 12,
    teamDue: [3, 7, 9],
    voteCloses: [6, 8, 10],
    actionsDue: 9,
    actionHours: { klassisk: 1.5, snabb: 2 },
    slots: [
      { slot: 'whisper', hour: 4 },
      { slot: 'remark', hour: 5 },
      { slot: 'whisper', hour: 10 },
      { slot: 'remark', hour: 11 },
    ],
  },
  dayPresets: {
    daytime: { from: 9, until: 21, dates: 1, stepsTakeADate: false },
    evening: { from: 17, until: 23, dates: 1, stepsTakeADate: false },
    slow: { from: 18, until: 22, dates: 3, stepsTakeADate: true },
  },
  tables: [
    { seats: 4, golare: 1, teamSizes: [3, 3, 3, 3, 3] },
    { seats: 5, golare: 2, teamSizes: [2, 3, 2, 3, 3] },
    { seats: 6, golare: 2, teamSizes: [2, 3, 4, 3, 4] },
    { seats: 7, golare: 2, teamSizes: [3, 4, 4, 4, 4] },
    { seats: 8, golare: 2, teamSizes: [3, 4, 4, 5, 5] },
    { seats: 9, golare: 3, teamSizes: [2, 3, 3, 4, 4] },
    { seats: 10, golare: 3, teamSizes: [3, 3, 3, 4, 4] },
  ].map((table) => ({ ...table, ...AT_EVERY_TABLE })),
};
