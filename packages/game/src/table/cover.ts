import { rulesOf } from '../editions/rules-of.ts';
import type { CommandOf } from '../model/commands.ts';
import {
  accept,
  type Context,
  type Decision,
  following,
  type GameChange,
  refuse,
} from '../model/decision.ts';
import type { GameEvent } from '../model/events.ts';
import type { CoverReason, GameState } from '../model/state.ts';
import { seatsOwing } from '../round/phase.ts';
import { planStandInTurns } from '../time/stand-in-turns.ts';
import { endGame } from './ending.ts';
import { passHost } from './hosting.ts';
import {
  actingSeat,
  coveredSeatOf,
  recipientOf,
  roleDealt,
  seatAt,
  seatOf,
  updateSeat,
} from './seats.ts';

interface Absence {
  seat: number;
  userId: number;
  reason: CoverReason;
}

function cover(state: GameState, { seat, userId, reason }: Absence): GameChange {
  return {
    state: updateSeat(state, seat, { standIn: true, cover: reason, missed: 0 }),
    events: [{ type: 'seat_covered', seat, userId, reason }],
  };
}

/** Finds a host among the people who are left, or ends the game if there are none. */
function carryOn({ state, events }: GameChange, now: number): GameChange {
  const hostSeat = state.seats.findIndex(({ userId }) => userId === state.host);
  const hosted = passHost(state, hostSeat);
  const isDeserted = hosted.state.host === null;
  return following(events, isDeserted ? endGame(state, { reason: 'deserted', at: now }) : hosted);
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
  const change = carryOn(cover(state, { seat: acting.seat, userId, reason }), context.now);
  return accept({ ...change, state: planStandInTurns(change.state, context) });
}

export function comeBack(
  state: GameState,
  { type, userId }: CommandOf<'take_seat_back' | 'player_unblocked'>,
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
  return accept({
    state: updateSeat(state, seat, { standIn: false, cover: null, offered: false }),
    events: [{ type: 'seat_reclaimed', seat, userId }, roleDealt(state, seat)],
  });
}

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
  const next = carryOn(counted, now);
  return next.state.phase.step === 'ended' ? next : following(next.events, closeStep(next.state));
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
