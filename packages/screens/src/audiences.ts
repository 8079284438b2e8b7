import { type GameState, publicView, recipientOf, type SeatView, seatView } from '@golare/game';
import { ScreenContext } from './screen-context.ts';

/** A person in a seat, and what that seat may see. */
export interface Reader {
  readonly userId: number;
  readonly stage: ScreenContext<SeatView>;
}

export function groupStage(state: GameState): ScreenContext {
  return new ScreenContext(publicView(state));
}

/** Null while a stand-in plays the seat: its secrets then go to nobody. */
export function readerAt(state: GameState, seat: number): Reader | null {
  const userId = recipientOf(state, seat);
  return userId === null ? null : { userId, stage: new ScreenContext(seatView(state, seat)) };
}

export function readersOf(state: GameState): Reader[] {
  return state.seats.flatMap((_, seat) => readerAt(state, seat) ?? []);
}
