import { type Analysis, analyze, type HeardPlayer } from '@golare/behavior';
import { gameHoursBetween } from '@golare/game';
import type { StoredScene } from '@golare/store';
import { withEveryLineCounted } from './read-chat.ts';
import { rosterOf } from './roster.ts';

export interface GameTime {
  readonly round: number;
  readonly hour: number;
  readonly now: number;
}

/** Lists those who play their own seat and have agreed to have their chat read. */
export function heardPlayersOf(stored: StoredScene): HeardPlayer[] {
  return rosterOf(stored).flatMap((person, seat) => {
    const { userId, standIn } = stored.state.seats[seat] ?? {};
    const heardSince = stored.people.find((known) => known.userId === userId)?.heardSince ?? null;
    return standIn || heardSince === null ? [] : [{ ...person, heardSince }];
  });
}

/** Analyses a game's chat. Uncounted lines count too, so a slow queue makes nobody look silent. */
export function analyzeGame(stored: StoredScene, time: GameTime): Analysis {
  const { state, context, unheardRounds, counters } = withEveryLineCounted(stored);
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
    history: context.behavioralHistory,
  });
}
