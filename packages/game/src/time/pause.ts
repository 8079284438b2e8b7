import type { Context } from '../model/decision.ts';
import type { GameState, Phase } from '../model/state.ts';
import { currentRound, updateRound } from '../round/history.ts';
import { isPrompted } from '../round/phase.ts';
import { addGameHours, gameHourMs, gameHoursBetween } from './game-clock.ts';
import { planStandInTurns } from './stand-in-turns.ts';
import { fairDeadline, revealTime } from './timetable.ts';

/** The most game hours, nights included, that a short pause lasts. */
const SHORT_PAUSE = 0.5;
/** The game hours that players have at least after a short pause, which they sat through. */
const SHORT_PAUSE_WINDOW = 0.1;

/** A stop of the clock that ends now. */
interface Stop {
  readonly now: number;
  readonly isShort: boolean;
  /** Gives the new time of something that was due at `at`. */
  shift(at: number): number;
}

/**
 * Starts a dealt game's clock, which has stood still `since` then. All that is still to come moves
 * by the game hours that were lost.
 */
export function restartClock(state: GameState, since: number, context: Context): GameState {
  const stop = stopBetween(state, since, context.now);
  const { dayStart, earlyStart } = currentRound(state);
  const shifted = {
    ...updateRound(state, {
      dayStart: stop.shift(dayStart),
      earlyStart: earlyStart === null ? null : stop.shift(earlyStart),
      wasPaused: true,
    }),
    slots: state.slots.map((slot) => ({ ...slot, at: stop.shift(slot.at) })),
  };
  return planStandInTurns({ ...shifted, phase: phaseAfter(shifted, stop) }, context);
}

function stopBetween(state: GameState, since: number, now: number): Stop {
  const lostHours = gameHoursBetween(state, since, now);
  const lengthMs = Math.max(0, now - since);
  const isShort = lengthMs <= SHORT_PAUSE * gameHourMs(state);
  return {
    now,
    isShort,
    shift(at) {
      const shifted = addGameHours(state, at, lostHours);
      // After a short pause the day runs a little into the evening, rather than over the night.
      return isShort ? Math.min(shifted, at + lengthMs) : shifted;
    },
  };
}

function phaseAfter(state: GameState, { now, isShort, shift }: Stop): Phase {
  const { phase } = state;
  if (phase.step === 'ended') return phase;
  const deadline = shift(phase.deadline);
  if (isPrompted(phase)) {
    const soonest = now + Math.round(SHORT_PAUSE_WINDOW * gameHourMs(state));
    return {
      ...phase,
      deadline: isShort ? Math.max(deadline, soonest) : fairDeadline(state, deadline, now),
      remindAt: phase.remindAt === null ? null : shift(phase.remindAt),
    };
  }
  if (state.pace === 'snabb') return { ...phase, deadline: Math.max(deadline, now) };
  // Nobody owes an answer in the other steps, so the result keeps its evening, and the next round
  // its morning.
  return phase.step === 'reveal'
    ? { ...phase, deadline: Math.max(now, Math.min(deadline, revealTime(state, now))) }
    : { ...phase, deadline: Math.max(phase.deadline, addGameHours(state, now, 0)) };
}
