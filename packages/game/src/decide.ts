import type { Command, SeatCommand } from './model/commands.ts';
import { accept, type Context, type Decision, type Refusal, refuse } from './model/decision.ts';
import type { GameState } from './model/state.ts';
import { act } from './round/actions.ts';
import { guess } from './round/last-chance.ts';
import { nominate } from './round/nomination.ts';
import { playRefusal } from './round/phase.ts';
import { markReady } from './round/ready.ts';
import { castVote } from './round/vote.ts';
import { investigate } from './side-actions/investigate.ts';
import { relay, returnRelay } from './side-actions/relay.ts';
import { watch } from './side-actions/watch.ts';
import { comeBack, leaveGame } from './table/cover.ts';
import { endGame } from './table/ending.ts';
import { offerSeat, takeOfferedSeat } from './table/hand-over.ts';
import { decideHostOrder } from './table/hosting.ts';
import { arrangeLobby, leaveLobby } from './table/lobby.ts';
import { actingSeat } from './table/seats.ts';
import { decideWhileHeld, holdGame } from './time/hold.ts';
import { tick } from './time/tick.ts';

/** The rules: the next state and what happened, or why nothing did. `state` is never changed. */
export function decide(state: GameState, command: Command, context: Context): Decision {
  if (state.phase.step === 'ended') return refuse('game_over');
  const { hold } = state;
  return hold
    ? decideWhileHeld({ ...state, hold }, command, context, route)
    : route(state, command, context);
}

function route(state: GameState, command: Command, context: Context): Decision {
  switch (command.type) {
    case 'join':
    case 'start':
    case 'add_stand_in':
    case 'remove_stand_in':
    case 'change_settings':
    case 'switch_role':
      return arrangeLobby(state, command, context);
    case 'pause':
    case 'resume':
    case 'cancel':
    case 'undo_cancel':
      return decideHostOrder(state, command, context);
    case 'abandon':
      return accept(endGame(state, { reason: 'abandoned', at: context.now }));
    case 'stop':
      return accept(endGame(state, { reason: 'stopped', at: context.now }));
    case 'leave':
    case 'player_lost':
      return state.phase.step === 'lobby'
        ? leaveLobby(state, command.userId, context.now)
        : leaveGame(state, command, context);
    case 'take_seat_back':
    case 'player_unblocked':
      return comeBack(state, command, context);
    case 'offer_seat':
      return offerSeat(state, command);
    case 'take_offered_seat':
      return takeOfferedSeat(state, command, context);
    case 'return_relay':
      return returnRelay(state, command);
    case 'hold':
      return holdGame(state, command);
    case 'release':
      return refuse('not_paused');
    case 'tick':
      return tick(state, command, context);
    default:
      return move(state, command, context);
  }
}

function move(state: GameState, command: SeatCommand, { now, random }: Context): Decision {
  const acting = actingSeat(state, command.actor);
  if (!acting.ok) return acting;
  const refusal = playRefusal(state);
  if (refusal) return refuse(refusal);

  const context = { now, random, seat: acting.seat };
  switch (command.type) {
    case 'toggle_pick':
    case 'confirm_team':
    case 'propose_team':
      return nominate(state, command, context);
    case 'vote':
      return castVote(state, command, context);
    case 'act':
      return act(state, command, context);
    case 'toggle_guess':
    case 'confirm_guess':
    case 'guess':
      return guess(state, command, context);
    case 'ready':
      return markReady(state, command, context);
    case 'relay':
      return relay(state, command, context);
    case 'watch':
      return watch(state, command, context);
    case 'investigate':
      return investigate(state, command, context);
  }
}

/** A dry run: why a command would be refused now, or null. No refusal depends on a draw. */
export function refusalOf(state: GameState, command: Command, now: number): Refusal | null {
  const decision = decide(state, command, { now, random: () => 0 });
  return decision.ok ? null : decision.refusal;
}
