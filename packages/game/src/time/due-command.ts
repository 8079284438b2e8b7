import type { Command, PromptDelivery } from '../model/commands.ts';
import type { Context } from '../model/decision.ts';
import type { GameState } from '../model/state.ts';
import { chooseMove } from '../policy/careful.ts';
import { commandFor } from '../policy/move.ts';
import { phaseKey } from '../round/phase.ts';
import { seatView } from '../views/seat-view.ts';
import { nextTimer } from './timers.ts';

/** The one command that is due now: a stand-in's move or a tick. Run it, then ask again. */
export function dueCommand(state: GameState, context: Context & PromptDelivery): Command | null {
  const { now, random, promptedAt, listeningSince } = context;
  const timer = nextTimer(state);
  if (timer === null || timer.at > now) return null;
  if (timer.kind !== 'stand_in') {
    return { type: 'tick', phase: phaseKey(state), promptedAt, listeningSince };
  }

  const view = seatView(state, timer.seat);
  const actor = { standIn: timer.seat };
  const move = chooseMove(view, random);
  if (move) return commandFor(move, actor, view);
  if (!view.readiness) throw new Error(`The stand-in in seat ${timer.seat} found no move`);
  return { type: 'ready', actor, round: view.round, wait: view.readiness.wait };
}
