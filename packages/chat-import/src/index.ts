export { readAsUtf8 } from './file.ts';
export { parseNicknames, withNicknames } from './nicknames.ts';
export { parsePlayers, seatPlayers } from './players.ts';
export { readMessages } from './read-messages.ts';
export { buildReport, type ChatReport } from './report.ts';
export type { ChatRound } from './rounds.ts';
export type { LabelScore } from './scores.ts';
