import { type Analysis, analyze } from '@golare/behavior';
import { gameHoursBetween } from '@golare/game';
import { rosterOf, type StoredScene } from '@golare/store';
import { heardPlayersOf } from './heard-players.ts';

export interface GameTime {
  readonly round: number;
  readonly hour: number;
  readonly now: number;
}

/** Analyses what a game's counters and signs of life say about its players. */
export function analyzeGame(stored: StoredScene, time: GameTime): Analysis {
  const { state, context, unheardRounds, counters } = stored;
  const players = heardPlayersOf(stored);
  return analyze({
    ...time,
    players,
    others: rosterOf(stored).filter(({ id }) => !players.some((player) => player.id === id)),
    counters: counters
      .filter(({ round }) => round <= time.round)
      .map(({ userId, round, counter }) => ({ playerId: String(userId), round, counter })),
    hoursBetween: (from, to) => gameHoursBetween(state, from, to),
    unheardRounds,
    anonymous: stored.signs.filter(({ userId }) => userId === null),
    history: context.behavioralHistory,
  });
}
