export type Cancel = () => void;

/** Real time, for backoffs, leases and rate limits. It never jumps with a game's clock. */
export interface Timers {
  /** This machine's epoch milliseconds. They count the time that it sleeps, but can be set back. */
  now(): number;
  /** Milliseconds from any start, for lengths of time. */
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
