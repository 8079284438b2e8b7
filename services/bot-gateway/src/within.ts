import { pause, type Timers } from '@golare/runtime';

/** Gives the result of some work, or null if that takes longer than `ms`. The work then goes on. */
export function within<T>(ms: number, work: Promise<T>, timers: Timers): Promise<T | null> {
  const timeout = new AbortController();
  const waited = pause(ms, timeout.signal, timers).then(() => null);
  return Promise.race([work, waited]).finally(() => timeout.abort());
}
