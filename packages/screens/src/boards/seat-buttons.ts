import type { Button } from '../draft.ts';
import type { ScreenContext } from '../screen-context.ts';
import { button, inPairs, type Tap } from '../taps.ts';

interface SeatChoice {
  readonly seats: readonly number[];
  readonly marked?: readonly number[];
  readonly tap: (seat: number) => Tap;
}

/** One button a seat. A mark changes the label, never the callback data. */
export function seatButtons(
  screen: ScreenContext,
  { seats, marked = [], tap }: SeatChoice,
): Button[][] {
  return inPairs(
    seats.map((seat) =>
      button(`${marked.includes(seat) ? '✅ ' : ''}${screen.label(seat)}`, tap(seat)),
    ),
  );
}
