import { type Analysis, analyze, type HeardPlayer } from '@golare/behavior';
import { gameHoursBetween } from '@golare/game';
import type { StoredScene } from '@golare/store';
import { mergeCounters, rosterOf, tallyNewLines } from './read-chat.ts';

export interface Instant {
  readonly round: number;
  readonly hour: number;
  readonly now: number;
}

/** Those who play their own seat and have agreed to be heard. */
export function heardPlayersOf(stored: StoredScene): HeardPlayer[] {
  return rosterOf(stored).flatMap((person, seat) => {
    const { userId, standIn } = stored.state.seats[seat] ?? {};
    const heardSince = stored.people.find((known) => known.userId === userId)?.heardSince ?? null;
    return standIn || heardSince === null ? [] : [{ ...person, heardSince }];
  });
}

/** Lines whose job has not run yet count too, so that a slow queue makes nobody look silent. */
export function analyzeGame(stored: StoredScene, instant: Instant): Analysis {
  const { gameId, state, context, unheardRounds } = stored;
  const players = heardPlayersOf(stored);
  const counters = mergeCounters([
    ...stored.counters.map((entry) => ({ ...entry, gameId })),
    ...tallyNewLines(stored).counters,
  ]);
  return analyze({
    ...instant,
    players,
    others: rosterOf(stored).filter(({ id }) => !players.some((player) => player.id === id)),
    counters: counters
      .filter(({ round }) => round <= instant.round)
      .map(({ userId, round, counter }) => ({ playerId: String(userId), round, counter })),
    hoursBetween: (from, to) => gameHoursBetween(state, from, to),
    unheardRounds,
    history: context.behavioralHistory,
  });
}
