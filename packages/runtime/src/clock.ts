import { type Cancel, systemTimers, type Timers } from './timers.ts';

/** Time in epoch milliseconds, passed in so that games can be played faster than life. */
export interface Clock {
  now(): number;
  /** Calls back once, at about `time`. A caller with a distant time must check it again. */
  at(time: number, callback: () => void): Cancel;
  /** Calls back whenever the clock is found to have been set ahead, so that no player had that time. */
  onLeap?(callback: () => void): Cancel;
}

/** Longer delays overflow `setTimeout`, which then fires at once. */
const LONGEST_DELAY_MS = 2 ** 31 - 1;

/** Sets a clock's alarm, which may lie in the past or further ahead than a timer reaches. */
export function alarmAfter(
  ms: number,
  callback: () => void,
  timers: Timers = systemTimers,
): Cancel {
  return timers.after(Math.min(Math.max(ms, 0), LONGEST_DELAY_MS), callback);
}

/** This machine's clock. The services use the database's instead, which they share. */
export const systemClock: Clock = {
  now: () => Date.now(),
  at: (time, callback) => alarmAfter(time - Date.now(), callback),
};

export interface JumpingClock extends Clock {
  /** Moves forward, never back, and fires the alarms that were passed. */
  jumpTo(time: number): void;
}

interface Alarm {
  readonly time: number;
  readonly callback: () => void;
  disarm?: Cancel;
}

/** A clock that can skip ahead. Between jumps it runs, unless it is `frozen`. */
export function createJumpingClock(options: { start: number; frozen: boolean }): JumpingClock {
  const elapsed = (): number => (options.frozen ? 0 : Math.floor(performance.now()));
  const alarms = new Set<Alarm>();
  let offset = options.start - elapsed();
  const now = (): number => elapsed() + offset;

  function arm(alarm: Alarm): void {
    alarm.disarm?.();
    const wait = alarm.time - now();
    if (options.frozen && wait > 0) return;
    alarm.disarm = alarmAfter(wait, () => {
      alarms.delete(alarm);
      alarm.callback();
    });
  }

  return {
    now,
    at(time, callback) {
      const alarm: Alarm = { time, callback };
      alarms.add(alarm);
      arm(alarm);
      return () => {
        alarm.disarm?.();
        alarms.delete(alarm);
      };
    },
    jumpTo(time) {
      offset += Math.max(time - now(), 0);
      for (const alarm of alarms) arm(alarm);
    },
  };
}
