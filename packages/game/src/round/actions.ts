import type { CommandOf, SeatContext } from '../model/commands.ts';
import { accept, type Context, type Decision, type GameChange, refuse } from '../model/decision.ts';
import type { GameState } from '../model/state.ts';
import { drawClues } from '../side-actions/watch.ts';
import { enterPromptedStep } from '../time/stand-in-turns.ts';
import { actionsWindow, hurriedEnd, revealTime, windDownSlots } from '../time/timetable.ts';
import { currentRound, updateRound } from './history.ts';
import { isCurrentTurn, owedBy } from './phase.ts';
import { isEveryoneReady } from './waits.ts';

export function openActions(state: GameState, team: number[], context: Context): GameChange {
  const { deadline, remindAt } = actionsWindow(state, context.now);
  const round = state.rounds.length;
  return {
    state: enterPromptedStep(
      updateRound(state, { team }),
      { step: 'actions', deadline, remindAt },
      context,
    ),
    events: [{ type: 'actions_opened', round, attempt: state.attempt, team, deadline }],
  };
}

/** Records a secret action. The last one does not close the step, or a wait would show who is late. */
export function act(state: GameState, command: CommandOf<'act'>, { seat }: SeatContext): Decision {
  if (state.phase.step !== 'actions' || !isCurrentTurn(state, command)) return refuse('stale');
  const { team, actions } = currentRound(state);
  if (!team?.includes(seat)) return refuse('not_on_team');
  if (owedBy(state, seat) === null) return refuse('already_done');

  const { round, choice } = command;
  return accept({
    state: updateRound(state, { actions: [...actions, { seat, choice }] }),
    events: [{ type: 'action_recorded', secret: true, seat, round, choice }],
  });
}

export function closeActions(state: GameState, { now, random }: Context): GameChange {
  const { deadline: revealAt, slots } = isEveryoneReady(state)
    ? hurriedEnd(state, now)
    : { deadline: revealTime(state, now), slots: windDownSlots(state, now) };
  const clues = drawClues(state, random);
  return {
    state: {
      ...clues.state,
      phase: { step: 'reveal', deadline: revealAt },
      slots,
    },
    events: [{ type: 'actions_closed', round: state.rounds.length, revealAt }, ...clues.events],
  };
}
