import type { Random, SeatView } from '@golare/game';

/**
 * Whom a seat points at out loud: of the candidates, the one seen most on failed jobs. It goes by
 * public facts alone, so that table talk gives no role away.
 */
export function suspectAmong(
  view: SeatView,
  candidates: readonly number[],
  random: Random,
): number | undefined {
  const suspicion = (seat: number): number =>
    view.rounds
      .filter(({ team, outcome }) => outcome !== null && team?.includes(seat))
      .reduce((sum, { outcome }) => sum + (outcome === 'fail' ? 2 : -1), random());
  return candidates
    .filter((seat) => seat !== view.seat)
    .map((seat) => ({ seat, score: suspicion(seat) }))
    .sort((a, b) => b.score - a.score)[0]?.seat;
}

export function allSeats(view: SeatView): number[] {
  return view.seats.map(({ seat }) => seat);
}
