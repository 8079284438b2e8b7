import type { Cancel } from './clock.ts';

/** Real time, for backoffs, leases and rate limits. It never jumps with a game's clock. */
export interface Timers {
  /** Epoch milliseconds, which count the time that a machine sleeps. */
  now(): number;
  monotonic(): number;
  after(ms: number, callback: () => void): Cancel;
}

export const systemTimers: Timers = {
  now: () => Date.now(),
  monotonic: () => performance.now(),
  after(ms, callback) {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  },
};
