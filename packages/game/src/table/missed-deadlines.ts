import { rulesOf } from '../editions/rules-of.ts';
import { type Context, following, type GameChange } from '../model/decision.ts';
import type { GameEvent } from '../model/events.ts';
import type { GameState } from '../model/state.ts';
import { seatsOwing } from '../round/phase.ts';
import { cover, withHost } from './cover.ts';
import { endGame } from './ending.ts';
import { recipientOf, seatAt, updateSeat } from './seats.ts';

/** A public move ends a run of missed deadlines. */
export function markPresent(state: GameState, seat: number): GameState {
  return seatAt(state, seat).missed === 0 ? state : updateSeat(state, seat, { missed: 0 });
}

/** Counts a miss against the people still awaited, then closes the step if anybody is left. */
export function afterMissedDeadline(
  state: GameState,
  { now }: Context,
  closeStep: (state: GameState) => GameChange,
): GameChange {
  const counted = seatsOwing(state).reduce(
    (change: GameChange, seat) => following(change.events, countMiss(change.state, seat)),
    { state, events: [] },
  );
  const next = withHost(counted);
  if (next) return following(next.events, closeStep(next.state));
  // The last people were warned, and silence is no slip, so there is nothing to undo.
  return following(counted.events, endGame(counted.state, { reason: 'deserted', at: now }));
}

function countMiss(state: GameState, seat: number): GameChange {
  const userId = recipientOf(state, seat);
  if (userId === null) return { state, events: [] };
  const missed = seatAt(state, seat).missed + 1;
  if (missed >= rulesOf(state).missedDeadlinesToCover) {
    return cover(state, { seat, userId, reason: 'missed_deadlines' });
  }
  const warning: GameEvent = { type: 'absence_warned', secret: true, seat, missed };
  const events = missed === rulesOf(state).missedDeadlinesToCover - 1 ? [warning] : [];
  return { state: updateSeat(state, seat, { missed }), events };
}
