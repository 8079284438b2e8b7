import { setTimeout as sleep } from 'node:timers/promises';

/** Waits in real time between tries, and ends early, without an error, when told to stop. */
export async function pause(ms: number, signal: AbortSignal): Promise<void> {
  await sleep(ms, undefined, { signal }).catch(() => undefined);
}

/** Doubles from a quarter of a second with each failure in a row. */
export function backoffMs(failures: number, mostMs: number): number {
  return Math.min(250 * 2 ** Math.max(failures - 1, 0), mostMs);
}
