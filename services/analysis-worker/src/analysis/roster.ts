import type { Person } from '@golare/behavior';
import type { StoredChat } from '@golare/store';

/** Lists every seat that a line can name. A stand-in's own seat has no user id. */
export function rosterOf({ state, people }: Pick<StoredChat, 'state' | 'people'>): Person[] {
  return state.seats.map(({ userId, label, username }, seat) => {
    const person = people.find((known) => known.userId === userId);
    return {
      id: userId === null ? `seat-${seat}` : String(userId),
      name: label,
      username: person?.username ?? username,
      nicknames: person?.nicknames,
    };
  });
}
