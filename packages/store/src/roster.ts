import type { RosterEntry } from '@golare/behavior/shapes';
import type { GameState } from '@golare/game/shapes';
import type { StoredChat } from './operations/analysis.ts';

function rosterId(userId: number | null, seat: number): string {
  return userId === null ? `seat-${seat}` : String(userId);
}

/** The id that each seat has in counters, statements and tips. A stand-in's own seat has no user. */
export function rosterIdsOf({ seats }: GameState): string[] {
  return seats.map(({ userId }, seat) => rosterId(userId, seat));
}

/** Lists every seat that a line can name. */
export function rosterOf({ state, people }: Pick<StoredChat, 'state' | 'people'>): RosterEntry[] {
  return state.seats.map(({ userId, label, username }, seat) => {
    const person = people.find((known) => known.userId === userId);
    return {
      id: rosterId(userId, seat),
      name: label,
      username: person?.username ?? username,
      nicknames: person?.nicknames,
    };
  });
}
