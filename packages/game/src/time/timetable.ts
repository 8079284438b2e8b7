import { rulesOf } from '../editions/rules-of.ts';
import type { GameState, GuzmanSlot } from '../model/state.ts';
import { currentRound } from '../round/history.ts';
import {
  addGameHours,
  dayOf,
  type GameClock,
  gameHourMs,
  gameHoursBetween,
  isSlow,
  MINUTE_MS,
  wakingEndOf,
  wakingMs,
  wakingStartOf,
} from './game-clock.ts';

/** Game hours that players get when a step opens late, or after downtime. */
export const FAIR_WINDOW = 1;
/** A step that opens a moment late keeps its place in the timetable. */
const TOLERATED_LATENESS = 0.1;
const REMINDER_LEAD = 1;
/** Keeps a result apart from what follows it, so that catching up takes one phase at a time. */
const BREATHER = 0.25;
/** A snabb round's last slots and reveal. With the breather, it makes one game hour. */
const WIND_DOWN = 0.75;
/**
 * The latest game hour at which a round still takes today's deadlines. One that opens when the
 * players choose, at the deal or by Klar, must not find them short of time for it.
 */
const JOIN_TODAY_UNTIL = { chosen: 1, scheduled: 8 };
/** Between a hurried day's last slots, so that each can build on the one before. */
const HURRIED_GAP_MS = 500;

/** When a step closes, and when those who still owe an answer are reminded. */
export interface StepWindow {
  deadline: number;
  remindAt: number;
}

/** When today's waking hours began, or tomorrow's begin if `hours` game hours of them are gone. */
function todayOrTomorrow(clock: GameClock, now: number, hours: number): number {
  const today = wakingStartOf(clock, now);
  return now < today + hours * gameHourMs(clock) ? today : wakingStartOf(clock, now, 1);
}

/** When the next date's waking hours that are still to be had in full begin. */
function nextWholeDate(clock: GameClock, now: number): number {
  return todayOrTomorrow(clock, now, TOLERATED_LATENESS);
}

/** When the timetable of a round that opens now begins. */
export function dayStartFor(
  clock: GameClock,
  opening: keyof typeof JOIN_TODAY_UNTIL,
  now: number,
): number {
  if (clock.pace === 'snabb') return now;
  if (isSlow(clock)) return nextWholeDate(clock, now);
  return todayOrTomorrow(clock, now, JOIN_TODAY_UNTIL[opening]);
}

/**
 * The same for a round that a pause may have held back, which gets every step in full. Its clock
 * starts now if its actions then fall due by the evening, and otherwise tomorrow.
 */
export function dayStartAfterPause(clock: GameClock, now: number): number {
  if (clock.pace === 'snabb') return now;
  if (isSlow(clock)) return nextWholeDate(clock, now);
  const start = Math.max(wakingStartOf(clock, now), now - (now % MINUTE_MS));
  const fitsToday = start + dayOf(clock).actionsDue * gameHourMs(clock) <= wakingEndOf(clock, now);
  return fitsToday ? start : wakingStartOf(clock, now, 1);
}

export function slotsFor(clock: GameClock, dayStart: number): GuzmanSlot[] {
  return dayOf(clock).slots.map(({ slot, hour }) => ({
    slot,
    hour,
    at: addGameHours(clock, dayStart, hour),
  }));
}

/** The scheduled deadline, or a later one if that would leave players too little time. */
export function fairDeadline(clock: GameClock, scheduled: number, now: number): number {
  const isFair = gameHoursBetween(clock, now, scheduled) >= FAIR_WINDOW - TOLERATED_LATENESS;
  return isFair ? scheduled : addGameHours(clock, now, FAIR_WINDOW);
}

function windowUntil(clock: GameClock, scheduled: number, now: number): StepWindow {
  const deadline = isSlow(clock)
    ? nextWholeDate(clock, now) + wakingMs(clock)
    : fairDeadline(clock, scheduled, now);
  const hours = gameHoursBetween(clock, now, deadline);
  const untilReminder = Math.max(hours / 2, hours - REMINDER_LEAD);
  return { deadline, remindAt: addGameHours(clock, now, untilReminder) };
}

function atHour(state: GameState, hour: number): number {
  return addGameHours(state, currentRound(state).dayStart, hour);
}

export function attemptWindow(
  state: GameState,
  due: 'teamDue' | 'voteCloses',
  now: number,
): StepWindow {
  const hour = dayOf(state)[due][state.attempt - 1];
  if (hour === undefined) throw new RangeError(`A round has no attempt ${state.attempt}`);
  return windowUntil(state, atHour(state, hour), now);
}

export function actionsWindow(state: GameState, now: number): StepWindow {
  const earliest = addGameHours(state, now, dayOf(state).actionHours[state.pace]);
  const due =
    state.pace === 'snabb' ? earliest : Math.max(earliest, atHour(state, dayOf(state).actionsDue));
  return windowUntil(state, due, now);
}

export function lastChanceWindow(clock: GameClock, now: number): StepWindow {
  return windowUntil(clock, addGameHours(clock, now, rulesOf(clock).lastChanceHours), now);
}

function soon(clock: GameClock, now: number, hours: number): number {
  return now + Math.round(hours * gameHourMs(clock));
}

/** The game hours into which the rest of a day is pressed, or null if it keeps to its timetable. */
function windDownHours(clock: GameClock): number | null {
  if (clock.pace === 'snabb') return WIND_DOWN;
  return isSlow(clock) ? BREATHER : null;
}

/** When to reveal a job whose actions close now. A short pause does not push it past the night. */
export function revealTime(state: GameState, now: number): number {
  const windDown = windDownHours(state);
  if (windDown !== null) return soon(state, now, windDown);
  const scheduled = Math.min(atHour(state, dayOf(state).hours), wakingEndOf(state, now));
  return Math.max(scheduled, soon(state, now, BREATHER));
}

/** The round's remaining slots once nothing is left to play. */
export function windDownSlots(state: GameState, now: number): GuzmanSlot[] {
  const windDown = windDownHours(state);
  if (windDown === null) return state.slots;
  const gap = windDown / (state.slots.length + 1);
  return state.slots.map((slot, index) => ({ ...slot, at: soon(state, now, gap * (index + 1)) }));
}

/** The end of a wait that everybody is done with. The round's remaining slots come first. */
export function hurriedEnd(
  state: GameState,
  now: number,
): { deadline: number; slots: GuzmanSlot[] } {
  const windDownGap = (WIND_DOWN * gameHourMs(state)) / (state.slots.length + 1);
  const gap = Math.min(HURRIED_GAP_MS, Math.round(windDownGap));
  return {
    deadline: now + gap * state.slots.length,
    slots: state.slots.map((slot, index) => ({ ...slot, at: now + gap * index })),
  };
}

/** When the next round opens, if this one is scored now. */
export function nextRoundTime(state: GameState, now: number): number {
  const { dayStart, outcome } = currentRound(state);
  if (state.pace === 'snabb') {
    return soon(state, now, outcome === 'kaos_fail' ? WIND_DOWN + BREATHER : BREATHER);
  }
  if (isSlow(state)) return wakingStartOf(state, now, now < wakingStartOf(state, now) ? 0 : 1);
  const inDaytime = addGameHours(state, soon(state, now, BREATHER), 0);
  // A round that is over before its day has begun leaves that day to the next.
  return Math.max(now < dayStart ? dayStart : wakingStartOf(state, dayStart, 1), inDaytime);
}
