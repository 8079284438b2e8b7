export { readAsUtf8 } from './file.ts';
export { folded, type Message } from './message.ts';
export { readMessages } from './messages.ts';
export { type ChatPlayers, type Player, parsePlayers, seatPlayers } from './players.ts';
export {
  addToRound,
  analyzeRounds,
  assignRounds,
  type Round,
  type RoundAnomaly,
} from './rounds.ts';
