import type { CommandOf, SeatContext } from '../model/commands.ts';
import {
  accept,
  type Context,
  type Decision,
  following,
  type GameChange,
  refuse,
} from '../model/decision.ts';
import type { GameState } from '../model/state.ts';
import { hurriedEnd } from '../time/timetable.ts';
import { closeActions } from './actions.ts';
import { closeLastChanceIfDone } from './last-chance.ts';
import { owedBy } from './phase.ts';
import { isEveryoneReady, waitOf } from './waits.ts';

/** Records a seat's Klar. It costs nothing to withhold: the usual deadline stands meanwhile. */
export function markReady(
  state: GameState,
  { round, wait }: CommandOf<'ready'>,
  context: SeatContext,
): Decision {
  const { seat } = context;
  if (round !== state.rounds.length || wait !== waitOf(state)) return refuse('stale');
  if (state.ready.includes(seat)) return refuse('already_done');
  if (owedBy(state, seat) === 'action') return refuse('choose_first');

  const ready = [...state.ready, seat].sort((a, b) => a - b);
  const change = moveOnIfReady({ ...state, ready }, context);
  return accept(following([{ type: 'seat_ready', round, wait, seat }], change));
}

function moveOnIfReady(state: GameState, context: Context): GameChange {
  const { phase } = state;
  if (phase.step === 'last_chance') return closeLastChanceIfDone(state, phase, context.now);
  if (!isEveryoneReady(state) || phase.step === 'ended') return { state, events: [] };
  if (phase.step === 'actions') return closeActions(state, context);
  const { deadline, slots } = hurriedEnd(state, context.now);
  return { state: { ...state, slots, phase: { ...phase, deadline } }, events: [] };
}
