import type { Command, CommandOf } from '../model/commands.ts';
import {
  accept,
  type Context,
  type Decision,
  following,
  type GameChange,
  refuse,
} from '../model/decision.ts';
import type { GameState, Hold } from '../model/state.ts';
import { isPrompted } from '../round/phase.ts';
import { mayHost, recipientOf, seatsWhere } from '../table/seats.ts';
import { restartClock } from './pause.ts';
import { fairDeadline } from './timetable.ts';

type Decide = (state: GameState, command: Command, context: Context) => Decision;

/** Stops the clock, or changes the reason why it stands. */
export function holdGame(state: GameState, { reason, since }: CommandOf<'hold'>): Decision {
  if (state.hold?.reason === reason) return refuse('already_done');
  const people = state.seats.flatMap((_, seat) => recipientOf(state, seat) ?? []);
  const awaited = reason === 'new_bot' ? people : [];
  return accept({
    state: { ...state, hold: { reason, since: state.hold?.since ?? since, awaited } },
    events: [{ type: 'game_held', reason }],
  });
}

/** The seats whose people have yet to start a new bot. */
export function awaitedSeats(state: GameState): number[] {
  const awaited = new Set<number | null>(state.hold?.awaited);
  return seatsWhere(state, (_, seat) => awaited.has(recipientOf(state, seat)));
}

/**
 * Decides a command for a held game. Moves still count, but are made at the time when the clock
 * stopped, so that a step which they open has all its time left at the release.
 */
export function decideWhileHeld(
  state: GameState & { hold: Hold },
  command: Command,
  context: Context,
  decideFreely: Decide,
): Decision {
  const { hold } = state;
  if (command.type === 'release') return accept(release(state, hold, context));
  if (hold.reason === 'new_bot') return decideForNewBot(state, command, context, decideFreely);
  // A pause takes the hold's place. If the obstacle outlasts it, the game is held anew.
  if (command.type === 'pause') {
    return decideFreely(release(state, hold, context).state, command, context);
  }
  return decideFreely(state, command, isMove(command) ? { ...context, now: hold.since } : context);
}

function isMove(command: Command): boolean {
  return 'actor' in command || command.type === 'start';
}

/** Nobody moves, since a secret could not be sent. The host may go on without those who are late. */
function decideForNewBot(
  state: GameState & { hold: Hold },
  command: Command,
  context: Context,
  decideFreely: Decide,
): Decision {
  const { hold } = state;
  if (isMove(command) || command.type === 'pause') return refuse('new_bot');
  if (command.type === 'resume' && !state.closing) {
    return mayHost(state, command) ? accept(release(state, hold, context)) : refuse('not_host');
  }
  const decision =
    command.type === 'player_unblocked' && hold.awaited.includes(command.userId)
      ? accept(markReached(state, hold, command.userId))
      : decideFreely(state, command, context);
  if (!decision.ok || !decision.state.hold || awaitedSeats(decision.state).length > 0) {
    return decision;
  }
  return accept(following(decision.events, release(decision.state, hold, context)));
}

function markReached(state: GameState, hold: Hold, userId: number): GameChange {
  return {
    state: { ...state, hold: { ...hold, awaited: hold.awaited.filter((id) => id !== userId) } },
    events: [{ type: 'player_reached', userId }],
  };
}

function release(state: GameState, { reason, since }: Hold, context: Context): GameChange {
  return {
    state: giveTimeBack({ ...state, hold: null }, since, context),
    events: [{ type: 'game_released', reason }],
  };
}

/** Moves all that is still to come, as the end of a pause does. A paused game has lost no time. */
function giveTimeBack(state: GameState, since: number, context: Context): GameState {
  const { phase } = state;
  if (phase.step === 'lobby') {
    const deadline = phase.deadline + Math.max(context.now - since, 0);
    return { ...state, phase: { ...phase, deadline } };
  }
  if (state.pausedAt !== null) return state;
  const next = restartClock(state, since, context);
  if (!isPrompted(next.phase)) return next;
  // However short it was, players may not have seen their buttons, or must tap them again.
  const deadline = fairDeadline(next, next.phase.deadline, context.now);
  return { ...next, phase: { ...next.phase, deadline } };
}
