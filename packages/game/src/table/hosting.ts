import type { CommandOf } from '../model/commands.ts';
import { accept, type Context, type Decision, type GameChange, refuse } from '../model/decision.ts';
import type { GameState } from '../model/state.ts';
import { playRefusal } from '../round/phase.ts';
import { beginClosing, resumeGame, undoClosing } from './closing.ts';
import { endGame } from './ending.ts';
import { mayHost, recipientOf, seatOf } from './seats.ts';

export function decideHostOrder(
  state: GameState,
  command: CommandOf<'pause' | 'resume' | 'cancel' | 'undo_cancel'>,
  context: Context,
): Decision {
  if (!mayHost(state, command)) return refuse('not_host');
  // Only a person who sits down again can save a deserted game.
  if (state.closing?.reason === 'deserted') return refuse('closing');
  switch (command.type) {
    case 'pause':
      return pause(state, command, context.now);
    case 'resume':
      return state.pausedAt === null ? refuse('not_paused') : accept(resumeGame(state, context));
    case 'cancel':
      return cancel(state, context.now);
    case 'undo_cancel':
      return state.closing ? accept(undoClosing(state, context)) : refuse('stale');
  }
}

function pause(state: GameState, { byOperator }: CommandOf<'pause'>, now: number): Decision {
  const refusal = playRefusal(state);
  if (refusal) return refuse(refusal);
  return accept({
    state: { ...state, pausedAt: now },
    events: [{ type: 'game_paused', byOperator }],
  });
}

function cancel(state: GameState, now: number): Decision {
  // A lobby has no roles to give away, and another is one command away.
  if (state.phase.step === 'lobby') return accept(endGame(state, { reason: 'cancelled', at: now }));
  return state.closing ? refuse('closing') : accept(beginClosing(state, 'cancelled', now));
}

/** If the host no longer plays, makes a host of the first person from seat `from` on. */
export function passHost(state: GameState, from: number): GameChange {
  if (state.host !== null && seatOf(state, state.host) !== null) return { state, events: [] };
  for (let step = 0; step < state.seats.length; step++) {
    const seat = (from + step) % state.seats.length;
    const userId = recipientOf(state, seat);
    if (userId === null) continue;
    return { state: { ...state, host: userId }, events: [{ type: 'host_changed', seat, userId }] };
  }
  return { state: { ...state, host: null }, events: [] };
}
