import type { Button } from './draft.ts';
import type { ScreenContext } from './screen-context.ts';
import { encodeTap, type Tap } from './taps.ts';

export function button(label: string, tap: Tap, style?: Button['style']): Button {
  return { label, data: encodeTap(tap), ...(style && { style }) };
}

/** Puts buttons two to a row, which leaves room for a name on a phone. */
export function inPairs(buttons: readonly Button[]): Button[][] {
  return buttons.flatMap((_, index) => (index % 2 === 0 ? [buttons.slice(index, index + 2)] : []));
}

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
