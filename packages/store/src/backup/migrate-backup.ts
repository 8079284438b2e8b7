import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { systemClock } from '@golare/runtime';
import { applyMigrations } from '../migrations.ts';
import { createStore, type Store } from '../store.ts';

/**
 * Gives an older backup the very migrations that a live database gets. `fill` loads it into a
 * scratch database of its own schema version, and `use` reads that database once it is migrated.
 */
export async function withMigratedCopy(
  schema: number,
  steps: { fill(copy: Store): Promise<void>; use(copy: Store, folder: string): Promise<void> },
): Promise<void> {
  const { openPglite } = await import('../drivers/pglite.ts');
  // Only its owner can enter the folder, which holds roles and chat while it lasts.
  const folder = await mkdtemp(join(tmpdir(), 'golare-restore-'));
  try {
    const port = await openPglite(join(folder, 'database'), schema);
    try {
      const copy = createStore(port, systemClock);
      await steps.fill(copy);
      await port.session.run((db) => applyMigrations(db));
      await steps.use(copy, folder);
    } finally {
      await port.close();
    }
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
