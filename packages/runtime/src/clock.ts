export type Cancel = () => void;

/** Time in epoch milliseconds, passed in so that games can be played faster than life. */
export interface Clock {
  now(): number;
  /** Calls back once, at about `time`. A caller with a distant time must check it again. */
  at(time: number, callback: () => void): Cancel;
}

/** Longer delays overflow `setTimeout`, which then fires at once. */
const LONGEST_DELAY_MS = 2 ** 31 - 1;

export const systemClock: Clock = {
  now: () => Date.now(),
  at(time, callback) {
    const timer = setTimeout(callback, Math.min(Math.max(time - Date.now(), 0), LONGEST_DELAY_MS));
    return () => clearTimeout(timer);
  },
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
  const elapsed = (): number => (options.frozen ? 0 : Date.now());
  const alarms = new Set<Alarm>();
  let offset = options.start - elapsed();
  const now = (): number => elapsed() + offset;

  function arm(alarm: Alarm): void {
    alarm.disarm?.();
    const wait = alarm.time - now();
    if (options.frozen && wait > 0) return;
    alarm.disarm = systemClock.at(Date.now() + wait, () => {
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
