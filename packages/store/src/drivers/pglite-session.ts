import { setImmediate as nextTurn } from 'node:timers/promises';
import type { PGlite } from '@electric-sql/pglite';
import type { CrashWatch } from './pglite-crash.ts';

/** The embedded database's one session, which the store and the queues take turns on. */
export interface SharedSession {
  run<T>(work: (db: PGlite) => Promise<T>): Promise<T>;
  onNotification(listener: (channel: string, payload: string) => void): () => void;
}

export function shareSession(db: PGlite, crashes: CrashWatch): SharedSession {
  let last: Promise<unknown> = Promise.resolve();
  return {
    run(work) {
      // PGlite answers without touching the event loop, so a busy queue would starve every socket.
      const result = last
        .then(() => nextTurn())
        .then(crashes.throwIfCrashed)
        .then(() => work(db));
      last = result.catch(() => undefined);
      return result;
    },
    onNotification: (listener) => db.onNotification(listener),
  };
}
