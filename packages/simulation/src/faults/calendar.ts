import type { Cancel, Clock } from '@golare/runtime';
import type { Schedule } from './schedule.ts';

/** When something happened: in truth, and by the clock of the process that did it. */
export interface ClockReadings {
  readonly at: number;
  readonly clock: number;
}

/**
 * The true date and time. It runs with the schedule, and can skip hours that no timer or lease lives
 * through, so that a game of five days costs little more than one of minutes.
 */
export class Calendar {
  readonly #schedule: Schedule;
  readonly #rearmers = new Set<() => void>();
  #skipped = 0;

  constructor(schedule: Schedule) {
    this.#schedule = schedule;
  }

  readonly now = (): number => this.#schedule.now() + this.#skipped;

  skip(ms: number): void {
    this.#skipped += ms;
    for (const rearm of this.#rearmers) rearm();
  }

  /** Gives a clock that is as wrong as `clock`, and skips with the calendar. */
  follow(clock: Clock): Clock {
    return {
      now: () => clock.now() + this.#skipped,
      onLeap: clock.onLeap,
      at: (time, callback) => {
        let disarm: Cancel | undefined;
        const cancel = (): void => {
          disarm?.();
          this.#rearmers.delete(arm);
        };
        const arm = (): void => {
          disarm?.();
          disarm = clock.at(time - this.#skipped, () => {
            cancel();
            callback();
          });
        };
        this.#rearmers.add(arm);
        arm();
        return cancel;
      },
    };
  }
}
