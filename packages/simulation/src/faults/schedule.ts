import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Cancel } from '@golare/runtime';

interface ScheduledStep {
  readonly time: number;
  action: (() => unknown) | null;
}

/**
 * Virtual time. One step runs at a time, with all that it sets off, and real I/O happens only
 * inside a step. So the seed alone decides the order of everything.
 */
export class Schedule {
  /** The earliest is last. */
  readonly #steps: ScheduledStep[] = [];
  #now: number;

  constructor(start: number) {
    this.#now = start;
  }

  readonly now = (): number => this.#now;

  after(ms: number, action: () => unknown): Cancel {
    const step: ScheduledStep = { time: this.#now + Math.max(Math.ceil(ms), 0), action };
    this.#steps.splice(this.#steps.findLastIndex(({ time }) => time > step.time) + 1, 0, step);
    return () => {
      step.action = null;
    };
  }

  /** Runs the action again and again, each time after the wait that `gap` gives. */
  every(gap: () => number, action: () => unknown): void {
    this.after(gap(), () => {
      this.every(gap, action);
      return action();
    });
  }

  /** Tells whether `done` came to hold within the time. */
  async runUntil(done: () => boolean, mostMs: number): Promise<boolean> {
    const limit = this.#now + mostMs;
    while (!done()) {
      const step = this.#steps.at(-1);
      if (!step || step.time > limit) return false;
      this.#steps.pop();
      if (!step.action) continue;
      this.#now = step.time;
      await step.action();
      await nextTurn();
    }
    return true;
  }
}
