export { readAsUtf8 } from './file.ts';
export { readMessages } from './messages.ts';
export { parsePlayers, seatPlayers } from './players.ts';
export { buildReport, type Report } from './report.ts';
export type { Round } from './rounds.ts';
export type { Score } from './scores.ts';
