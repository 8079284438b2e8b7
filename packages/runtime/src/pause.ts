import { systemTimers, type Timers } from './timers.ts';

/** Waits in real time between tries, and ends early, without an error, when told to stop. */
export function pause(
  ms: number,
  signal: AbortSignal,
  timers: Timers = systemTimers,
): Promise<void> {
  return new Promise((resolve) => {
    if (signal.aborted) return resolve();
    const end = (): void => {
      cancel();
      signal.removeEventListener('abort', end);
      resolve();
    };
    const cancel = timers.after(ms, end);
    signal.addEventListener('abort', end);
  });
}

/** Doubles from a quarter of a second with each failure in a row. */
export function backoffMs(failures: number, mostMs: number): number {
  return Math.min(250 * 2 ** Math.max(failures - 1, 0), mostMs);
}
