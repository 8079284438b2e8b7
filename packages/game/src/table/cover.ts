import type { CommandOf } from '../model/commands.ts';
import {
  accept,
  type Context,
  type Decision,
  following,
  type GameChange,
  refuse,
} from '../model/decision.ts';
import type { CoverReason, GameState } from '../model/state.ts';
import { withoutKlar } from '../round/waits.ts';
import { planStandInTurns } from '../time/stand-in-turns.ts';
import { beginClosing, undoClosing } from './closing.ts';
import { passHost } from './hosting.ts';
import { actingSeat, coveredSeatOf, roleDealt, seatAt, seatOf, updateSeat } from './seats.ts';

interface Absence {
  seat: number;
  userId: number;
  reason: CoverReason;
}

/** Puts a stand-in in the seat of a person, who may take it back. */
export function cover(state: GameState, { seat, userId, reason }: Absence): GameChange {
  const timesCovered = seatAt(state, seat).timesCovered + 1;
  return {
    state: updateSeat(state, seat, { standIn: true, cover: reason, missed: 0, timesCovered }),
    events: [{ type: 'seat_covered', seat, userId, reason }],
  };
}

/** Finds a host among the people who are left. It gives null if there are none. */
export function withHost({ state, events }: GameChange): GameChange | null {
  const hostSeat = state.seats.findIndex(({ userId }) => userId === state.host);
  const hosted = passHost(state, Math.max(0, hostSeat));
  return hosted.state.host === null ? null : following(events, hosted);
}

/** Someone has sat down, which saves a game that was closing for want of people. */
export function afterArrival(arrival: GameChange, context: Context): GameChange {
  if (arrival.state.closing?.reason !== 'deserted') return arrival;
  const { state, events } = withHost(arrival) ?? arrival;
  return following(events, undoClosing(state, context));
}

export function leaveGame(
  state: GameState,
  command: CommandOf<'leave' | 'player_lost'>,
  context: Context,
): Decision {
  const { userId } = command;
  const acting = actingSeat(state, { userId });
  if (!acting.ok) return acting;
  const reason = command.type === 'leave' ? 'left' : command.reason;
  const covered = cover(state, { seat: acting.seat, userId, reason });
  const change =
    withHost(covered) ??
    following(covered.events, beginClosing(covered.state, 'deserted', context.now));
  return accept({ ...change, state: planStandInTurns(change.state, context) });
}

export function comeBack(
  state: GameState,
  { type, userId }: CommandOf<'take_seat_back' | 'player_unblocked'>,
  context: Context,
): Decision {
  const seat = coveredSeatOf(state, userId);
  if (seat === null) {
    if (seatOf(state, userId) !== null) return refuse('not_covered');
    const hadSeat = state.formerPlayers.some((former) => former.userId === userId);
    return refuse(hadSeat ? 'former_player' : 'not_seated');
  }
  // Someone who chose to leave is not put back just for unblocking the bot.
  if (type === 'player_unblocked' && seatAt(state, seat).cover !== 'blocked') {
    return refuse('seat_covered');
  }
  const arrival: GameChange = {
    state: updateSeat(withoutKlar(state, seat), seat, {
      standIn: false,
      cover: null,
      offered: false,
    }),
    events: [{ type: 'seat_reclaimed', seat, userId }, roleDealt(state, seat)],
  };
  return accept(afterArrival(arrival, context));
}
