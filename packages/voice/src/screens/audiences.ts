import { type GameState, publicView, recipientOf, type SeatView, seatView } from '@golare/game';
import { Stage } from './stage.ts';

/** A person in a seat, and what that seat may see. */
export interface Reader {
  readonly userId: number;
  readonly stage: Stage<SeatView>;
}

export function groupStage(state: GameState): Stage {
  return new Stage(publicView(state));
}

/** Null while a stand-in plays the seat: its secrets then go to nobody. */
export function readerAt(state: GameState, seat: number): Reader | null {
  const userId = recipientOf(state, seat);
  return userId === null ? null : { userId, stage: new Stage(seatView(state, seat)) };
}

export function readersOf(state: GameState): Reader[] {
  return state.seats.flatMap((_, seat) => readerAt(state, seat) ?? []);
}
