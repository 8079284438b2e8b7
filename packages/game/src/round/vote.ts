import { rulesOf } from '../editions/rules-of.ts';
import type { CommandOf, SeatContext } from '../model/commands.ts';
import {
  accept,
  type Context,
  type Decision,
  following,
  type GameChange,
  refuse,
} from '../model/decision.ts';
import type { GameEvent } from '../model/events.ts';
import type { GameState, PhaseAt } from '../model/state.ts';
import { markPresent } from '../table/missed-deadlines.ts';
import { enterPromptedStep } from '../time/stand-in-turns.ts';
import { attemptWindow } from '../time/timetable.ts';
import { finishAttempt } from './attempt.ts';
import { isCurrentTurn } from './phase.ts';

export function openVote(state: GameState, team: number[], context: Context): GameChange {
  const { attempt, capo } = state;
  const { deadline, remindAt } = attemptWindow(state, 'voteCloses', context.now);
  const votes = state.seats.map(() => null);
  return {
    state: enterPromptedStep(state, { step: 'vote', deadline, remindAt, team, votes }, context),
    events: [{ type: 'vote_opened', round: state.rounds.length, attempt, capo, team, deadline }],
  };
}

export function castVote(
  state: GameState,
  command: CommandOf<'vote'>,
  context: SeatContext,
): Decision {
  const { phase } = state;
  if (phase.step !== 'vote' || !isCurrentTurn(state, command)) return refuse('stale');
  const { round, attempt, vote } = command;
  const { seat } = context;
  const earlier = phase.votes[seat];
  if (earlier === vote) return refuse('already_done');

  const ballot = { ...phase, votes: phase.votes.with(seat, vote) };
  const next = { ...markPresent(state, seat), phase: ballot };
  const events: GameEvent[] = [
    { type: 'vote_cast', round, attempt, seat, changed: earlier !== null },
  ];
  if (ballot.votes.includes(null)) return accept({ state: next, events });
  return accept(following(events, closeVote(next, ballot, context)));
}

export function closeVote(
  state: GameState,
  { team, votes }: PhaseAt<'vote'>,
  context: Context,
): GameChange {
  const ja = votes.filter((vote) => vote === 'ja').length;
  const nej = votes.filter((vote) => vote === 'nej').length;
  const approved = ja > nej && ja >= rulesOf(state).minJaVotes;
  const round = state.rounds.length;
  return following(
    [{ type: 'vote_closed', round, attempt: state.attempt, team, votes, approved }],
    finishAttempt(state, { team, votes, result: approved ? 'approved' : 'rejected' }, context),
  );
}
