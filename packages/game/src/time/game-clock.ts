import type { Day, WakingHours } from '../editions/rules.ts';
import { rulesOf } from '../editions/rules-of.ts';
import type { GameState } from '../model/state.ts';
import { utcOffsetOf } from './time-zones.ts';

export const MINUTE_MS = 60_000;
export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;
const LONGEST_NARRATION_HOLD_MS = 20_000;

export type GameClock = Pick<
  GameState,
  'edition' | 'pace' | 'timeZone' | 'dayPreset' | 'quickRoundSeconds'
>;

/** The timetable that a game's rounds follow. */
export function dayOf(clock: GameClock): Day {
  return rulesOf(clock).day;
}

function wakingHoursOf(clock: GameClock): WakingHours {
  return rulesOf(clock).dayPresets[clock.dayPreset];
}

/** How long a klassisk clock runs on each date. */
export function wakingMs(clock: GameClock): number {
  const { from, until } = wakingHoursOf(clock);
  return (until - from) * HOUR_MS;
}

/** Whether the game is played on the slow day, whose steps follow no timetable. */
export function isSlow(clock: GameClock): boolean {
  return clock.pace === 'klassisk' && wakingHoursOf(clock).stepsTakeADate;
}

export function gameHourMs(clock: GameClock): number {
  const roundMs =
    clock.pace === 'klassisk'
      ? wakingMs(clock) * wakingHoursOf(clock).dates
      : clock.quickRoundSeconds * 1000;
  return roundMs / dayOf(clock).hours;
}

/** How long a narrated message may wait for better words. */
export function narrationHoldMs(clock: GameClock): number {
  return Math.min(
    LONGEST_NARRATION_HOLD_MS,
    Math.round((gameHourMs(clock) * dayOf(clock).hours) / 60),
  );
}

/** How long the end of a game can be undone: a minute, and a game hour at most. */
export function undoWindowMs(clock: GameClock): number {
  return Math.min(MINUTE_MS, Math.round(gameHourMs(clock)));
}

/** The zone's offset from UTC. Callers assume that it changes at night. */
function offsetMs({ timeZone }: GameClock, at: number): number {
  return utcOffsetOf(timeZone, at) * MINUTE_MS;
}

/** When the waking hours begin, `daysLater` calendar days after the date of `at`. */
export function wakingStartOf(clock: GameClock, at: number, daysLater = 0): number {
  const offset = offsetMs(clock, at);
  const day = Math.floor((at + offset) / DAY_MS) + daysLater;
  const local = day * DAY_MS + wakingHoursOf(clock).from * HOUR_MS;
  return local - offsetMs(clock, local - offset);
}

/** When the waking hours end on the date of `at`. */
export function wakingEndOf(clock: GameClock, at: number): number {
  return wakingStartOf(clock, at) + wakingMs(clock);
}

/** The time `hours` game hours after `from`, skipping nights. */
export function addGameHours(clock: GameClock, from: number, hours: number): number {
  let remaining = Math.round(hours * gameHourMs(clock));
  if (clock.pace === 'snabb') return from + remaining;

  for (let day = 0; ; day++) {
    const wakingStart = wakingStartOf(clock, from, day);
    const start = Math.max(from, wakingStart);
    const leftToday = wakingStart + wakingMs(clock) - start;
    if (remaining <= leftToday) return start + remaining;
    remaining -= Math.max(0, leftToday);
  }
}

/** Game hours from one time to another, nights not counted. Never negative. */
export function gameHoursBetween(clock: GameClock, from: number, to: number): number {
  if (to <= from) return 0;
  if (clock.pace === 'snabb') return (to - from) / gameHourMs(clock);
  return (wakingMsUntil(clock, to) - wakingMsUntil(clock, from)) / gameHourMs(clock);
}

function wakingMsUntil(clock: GameClock, at: number): number {
  const local = at + offsetMs(clock, at);
  const wholeDays = Math.floor(local / DAY_MS);
  const sinceWakingStart = local - wholeDays * DAY_MS - wakingHoursOf(clock).from * HOUR_MS;
  const dayLength = wakingMs(clock);
  return wholeDays * dayLength + Math.min(dayLength, Math.max(0, sinceWakingStart));
}

/** How many game hours a round had run at `at`, from 0 to 12. It is 0 for a round that has not opened. */
export function gameHourOf(state: GameState, round: number, at: number): number {
  const opened = state.rounds[round - 1];
  if (!opened) return 0;
  const hours = gameHoursBetween(state, opened.earlyStart ?? opened.dayStart, at);
  return Math.min(dayOf(state).hours, hours);
}
