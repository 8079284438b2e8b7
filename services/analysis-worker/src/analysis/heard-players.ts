import type { HeardPlayer } from '@golare/behavior';
import { rosterOf, type StoredScene } from '@golare/store';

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
