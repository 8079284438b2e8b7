import { type GameState, publicView, recipientOf, type SeatView, seatView } from '@golare/game';
import { ScreenContext } from './screen-context.ts';

/** A person in a seat, and what that seat may see. */
export interface SeatAudience {
  readonly userId: number;
  readonly screen: ScreenContext<SeatView>;
}

export function groupScreen(state: GameState): ScreenContext {
  return new ScreenContext(publicView(state));
}

export function seatScreen(state: GameState, seat: number): ScreenContext<SeatView> {
  return new ScreenContext(seatView(state, seat));
}

/** Who gets a seat's secrets. It is null while a stand-in plays the seat. */
export function audienceAt(state: GameState, seat: number): SeatAudience | null {
  const userId = recipientOf(state, seat);
  return userId === null ? null : { userId, screen: seatScreen(state, seat) };
}

export function seatAudiences(state: GameState): SeatAudience[] {
  return state.seats.flatMap((_, seat) => audienceAt(state, seat) ?? []);
}
