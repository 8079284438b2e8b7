import type { Store } from '@golare/store';

export type UnbookedSpend = Store['spend'] & { total(): { calls: number; usd: number } };

/** Holds each game to its budget as the database does, but in memory, since a dry run writes nothing. */
export function createUnbookedSpend(booked: Store['spend']): UnbookedSpend {
  const bookings: { gameId: string; usd: number }[] = [];
  const sum = (some: typeof bookings): number => some.reduce((total, { usd }) => total + usd, 0);
  return {
    async reserve({ gameId, usd, budgetUsd }) {
      const spent = sum(bookings.filter((booking) => booking.gameId === gameId));
      return spent < budgetUsd && spent + usd <= budgetUsd ? bookings.push({ gameId, usd }) : null;
    },
    async settle(number, { usd }) {
      const booking = bookings[number - 1];
      if (booking) booking.usd = usd;
    },
    byGame: booked.byGame,
    today: booked.today,
    total: () => ({ calls: bookings.length, usd: sum(bookings) }),
  };
}
