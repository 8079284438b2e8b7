import { type Analysis, analyze, type HeardPlayer } from '@golare/behavior';
import { gameHoursBetween } from '@golare/game';
import { rosterOf, type StoredScene } from '@golare/store';
import { withEveryLineCounted } from './read-chat.ts';

export interface GameTime {
  readonly round: number;
  readonly hour: number;
  readonly now: number;
}

/** Lists those who play their own seat and have agreed to have their chat read. */
export function heardPlayersOf(stored: StoredScene): HeardPlayer[] {
  const openings = stored.milestones.filter(({ type }) => type === 'round_opened');
  return rosterOf(stored).flatMap((person, seat) => {
    const { userId, standIn } = stored.state.seats[seat] ?? {};
    const heardSince = stored.people.find((known) => known.userId === userId)?.heardSince ?? null;
    if (standIn || heardSince === null) return [];
    const isTheirs = (row: { userId: number | null }): boolean => row.userId === userId;
    return {
      ...person,
      heardSince,
      firstHeardRound: 1 + openings.filter(({ at }) => at < heardSince).length,
      signs: stored.signs.filter(isTheirs),
      away: stored.statements.findLast((said) => said.kind === 'says_away' && isTheirs(said)),
    };
  });
}

/** Analyses a game's chat. Uncounted lines count too, so a slow queue makes nobody look silent. */
export function analyzeGame(loaded: StoredScene, time: GameTime): Analysis {
  const stored = withEveryLineCounted(loaded);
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
