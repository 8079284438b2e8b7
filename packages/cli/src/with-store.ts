import type { Clock, Settings } from '@golare/runtime';
import type { Store } from '@golare/store';

/** Runs a command's work on the database, which a running instance may have open. */
export async function withStore<T>(
  { database }: Settings,
  work: (store: Store, clock: Clock) => Promise<T>,
): Promise<T> {
  const { createStore, openForTool, openSharedClock } = await import('@golare/store');
  const port = await openForTool(database);
  try {
    const clock = await openSharedClock(port);
    return await work(createStore(clock.port, clock), clock).finally(clock.stop);
  } finally {
    await port.close();
  }
}
