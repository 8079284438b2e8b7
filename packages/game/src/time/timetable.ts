import type { GameState, GuzmanSlot } from '../model/state.ts';
import { currentRound } from '../round/history.ts';
import {
  addGameHours,
  dayOf,
  eveningOf,
  type GameClock,
  gameHourMs,
  gameHoursBetween,
  HOUR_MS,
  MINUTE_MS,
  morningOf,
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
/** The latest game hour at which a round still takes today's deadlines. */
const JOIN_TODAY_UNTIL = { firstRound: 1, delayedRound: 8 };

export interface Window {
  deadline: number;
  remindAt: number;
}

/** When the clock of a round that opens now shows 09:00. */
export function dayStartFor(clock: GameClock, round: number, now: number): number {
  if (clock.pace === 'snabb') return now;
  const today = morningOf(clock, now);
  const limit = round === 1 ? JOIN_TODAY_UNTIL.firstRound : JOIN_TODAY_UNTIL.delayedRound;
  return now < today + limit * HOUR_MS ? today : morningOf(clock, now, 1);
}

/**
 * The same for a round that a pause may have held back, which gets every step in full. Its clock
 * starts now if its actions then fall due by the evening, and otherwise tomorrow.
 */
export function dayStartAfterPause(clock: GameClock, now: number): number {
  if (clock.pace === 'snabb') return now;
  const start = Math.max(morningOf(clock, now), now - (now % MINUTE_MS));
  const fitsToday = start + dayOf(clock).actionsDue * HOUR_MS <= eveningOf(clock, now);
  return fitsToday ? start : morningOf(clock, now, 1);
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

export function windowUntil(clock: GameClock, scheduled: number, now: number): Window {
  const deadline = fairDeadline(clock, scheduled, now);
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
): Window {
  const hour = dayOf(state)[due][state.attempt - 1];
  if (hour === undefined) throw new RangeError(`A round has no attempt ${state.attempt}`);
  return windowUntil(state, atHour(state, hour), now);
}

export function actionsWindow(state: GameState, now: number): Window {
  const earliest = addGameHours(state, now, dayOf(state).actionHours[state.pace]);
  const due =
    state.pace === 'snabb' ? earliest : Math.max(earliest, atHour(state, dayOf(state).actionsDue));
  return windowUntil(state, due, now);
}

function soon(clock: GameClock, now: number, hours: number): number {
  return now + Math.round(hours * gameHourMs(clock));
}

/** When to reveal a job whose actions close now. A short pause does not push it past the night. */
export function revealTime(state: GameState, now: number): number {
  if (state.pace === 'snabb') return soon(state, now, WIND_DOWN);
  const scheduled = Math.min(atHour(state, dayOf(state).hours), eveningOf(state, now));
  return Math.max(scheduled, soon(state, now, BREATHER));
}

/** The round's remaining slots once nothing is left to play: snabb brings them forward. */
export function windDownSlots(state: GameState, now: number): GuzmanSlot[] {
  if (state.pace === 'klassisk') return state.slots;
  const gap = WIND_DOWN / (state.slots.length + 1);
  return state.slots.map((slot, index) => ({ ...slot, at: soon(state, now, gap * (index + 1)) }));
}

/** When the next round opens, if this one is scored now. */
export function nextRoundTime(state: GameState, now: number): number {
  const { dayStart, outcome } = currentRound(state);
  if (state.pace === 'snabb') {
    return soon(state, now, outcome === 'kaos_fail' ? WIND_DOWN + BREATHER : BREATHER);
  }
  const inDaytime = addGameHours(state, soon(state, now, BREATHER), 0);
  return Math.max(morningOf(state, dayStart, 1), inDaytime);
}
