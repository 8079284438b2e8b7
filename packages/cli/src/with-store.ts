import { type Settings, systemClock } from '@golare/runtime';
import type { Store } from '@golare/store';

/** Runs a command's work on the database, which a running instance may have open. */
export async function withStore<T>(
  { database }: Settings,
  work: (store: Store) => Promise<T>,
): Promise<T> {
  const { createStore, openForTool } = await import('@golare/store');
  const port = await openForTool(database);
  try {
    return await work(createStore(port, systemClock));
  } finally {
    await port.close();
  }
}
