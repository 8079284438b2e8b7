import { once } from 'node:events';
import { backoffMs, type Logger, pause, UnreachableError } from '@golare/runtime';

const LONGEST_BACKOFF_MS = 5000;
const REMIND_EVERY_MS = 60_000;

export interface ReachOptions {
  readonly log: Logger;
  readonly stopping: AbortSignal;
  /** Is told the server's name each time that it could not be reached. */
  readonly onWaiting: (server: string) => void;
}

/**
 * Tries to connect until the server can be reached, and says meanwhile what it waits for. Any other
 * failure is thrown. When told to stop, it throws the signal's reason without waiting for a try.
 */
export async function untilReachable<T>(
  connect: () => T | Promise<T>,
  { log, stopping, onWaiting }: ReachOptions,
): Promise<T> {
  const stopped = once(stopping, 'abort').then(() => Promise.reject(stopping.reason));
  // A stop may come long after the last try.
  stopped.catch(() => undefined);
  let remindAt = 0;
  for (let failures = 1; ; failures++) {
    stopping.throwIfAborted();
    try {
      return await Promise.race([connect(), stopped]);
    } catch (error) {
      if (!(error instanceof UnreachableError)) throw error;
      onWaiting(error.server);
      if (performance.now() >= remindAt) {
        remindAt = performance.now() + REMIND_EVERY_MS;
        log.warn(`Waiting for ${error.server}. ${error.message}`);
      }
      await pause(Math.max(backoffMs(failures, LONGEST_BACKOFF_MS), error.retryAfterMs), stopping);
    }
  }
}
