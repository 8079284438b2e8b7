import { teamSizeOf } from '../editions/rules-of.ts';
import { type Context, following, type GameChange } from '../model/decision.ts';
import type { GameState, Round } from '../model/state.ts';
import { enterPromptedStep } from '../time/stand-in-turns.ts';
import { attemptWindow, dayStartAfterPause, dayStartFor, slotsFor } from '../time/timetable.ts';
import { isEveryoneReady } from './waits.ts';

function nextDayStart(state: GameState, now: number): number {
  const last = state.rounds.at(-1);
  if (!last || isEveryoneReady(state)) return dayStartFor(state, 'chosen', now);
  return last.wasPaused ? dayStartAfterPause(state, now) : dayStartFor(state, 'scheduled', now);
}

export function openRound(state: GameState, context: Context): GameChange {
  const number = state.rounds.length + 1;
  const dayStart = nextDayStart(state, context.now);
  const round: Round = {
    number,
    dayStart,
    earlyStart: isEveryoneReady(state) && context.now < dayStart ? context.now : null,
    wasPaused: false,
    attempts: [],
    groupReminders: 0,
    team: null,
    actions: [],
    watches: [],
    relays: [],
    outcome: null,
  };
  const opened = {
    ...state,
    rounds: [...state.rounds, round],
    attempt: 0,
    ready: [],
    slots: slotsFor(state, dayStart),
  };
  const isPrepared = state.phase.step === 'interlude' && state.phase.isPrepared;
  return following(
    [
      {
        type: 'round_opened',
        round: number,
        teamSize: teamSizeOf(state, number),
        ...(isPrepared && { prepared: true }),
      },
    ],
    openAttempt(opened, context),
  );
}

/** Passes the Capo's job to the next seat and asks it for a team. */
export function openAttempt(state: GameState, context: Context): GameChange {
  const round = state.rounds.length;
  const attempt = state.attempt + 1;
  const capo = (state.capo + 1) % state.seats.length;
  const next = { ...state, attempt, capo };
  const { deadline, remindAt } = attemptWindow(next, 'teamDue', context.now);
  const size = teamSizeOf(state, round);
  return {
    state: enterPromptedStep(next, { step: 'nomination', deadline, remindAt, picked: [] }, context),
    events: [{ type: 'nomination_opened', round, attempt, capo, teamSize: size, deadline }],
  };
}
