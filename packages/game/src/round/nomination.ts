import { teamSizeOf } from '../editions/rules-of.ts';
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
import { markPresent } from '../table/missed-deadlines.ts';
import { finishAttempt } from './attempt.ts';
import { isCurrentTurn } from './phase.ts';
import { confirmed, toggled } from './picker.ts';
import { openVote } from './vote.ts';

export function nominate(
  state: GameState,
  command: CommandOf<'toggle_pick' | 'confirm_team' | 'propose_team'>,
  context: SeatContext,
): Decision {
  const { phase } = state;
  if (phase.step !== 'nomination' || !isCurrentTurn(state, command)) return refuse('stale');
  if (context.seat !== state.capo) return refuse('not_capo');

  const { round, attempt } = command;
  const picker = {
    candidates: [...state.seats.keys()],
    count: teamSizeOf(state, round),
  };
  if (command.type === 'toggle_pick') {
    const result = toggled(picker, phase.picked, command.seat);
    if (!result.ok) return result;
    return accept({
      state: { ...state, phase: { ...phase, picked: result.picks } },
      events: [{ type: 'pick_toggled', round, attempt, picked: result.picks }],
    });
  }

  const team = confirmed(picker, command.type === 'propose_team' ? command.team : phase.picked);
  return team.ok ? accept(openVote(markPresent(state, context.seat), team.picks, context)) : team;
}

export function timeOutNomination(state: GameState, context: Context): GameChange {
  const { attempt, capo } = state;
  return following(
    [{ type: 'nomination_timed_out', round: state.rounds.length, attempt, capo }],
    finishAttempt(state, { team: [], votes: [], result: 'timed_out' }, context),
  );
}
