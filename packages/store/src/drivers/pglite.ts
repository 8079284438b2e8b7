import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { setFlagsFromString } from 'node:v8';
import { PGlite } from '@electric-sql/pglite';
import type { UserError } from '@golare/runtime';
import { applyMigrations } from '../migrations.ts';
import { type Port, statementFor } from '../port.ts';
import { CrashWatch } from './pglite-crash.ts';
import { createEmptyPglite, createMigratedPglite } from './pglite-images.ts';
import { keepScrubbed } from './pglite-scrub.ts';
import { type SharedSession, shareSession } from './pglite-session.ts';

export interface PglitePort extends Port {
  readonly session: SharedSession;
  /** The migrations that opening it applied. */
  readonly migrated: readonly string[];
  /** Resolves with the cause if the database dies, as on a full disk. Every call fails from then on. */
  readonly crashed: Promise<UserError>;
}

/** PGlite has no autovacuum. */
const VACUUM_EVERY_MS = 10 * 60_000;

/**
 * How much a WebAssembly function runs before V8 optimises it. At V8's own budget, a hundredth of
 * this, optimising Postgres costs a game more CPU than playing it.
 */
const TIERING_BUDGET = 200_000_000;

/** Files that are in memory anyway need few buffers, and the usual 128 MB are slow to set up. */
const IN_MEMORY_PARAMS = [...PGlite.defaultStartParams, '-c', 'shared_buffers=16MB'];

/** A crash while the folder is first filled leaves a marker, and the next start begins again. */
async function openFolder(folder: string, { onStderr }: CrashWatch): Promise<PGlite> {
  const marker = `${folder}.unfinished`;
  if (existsSync(marker)) await rm(folder, { recursive: true, force: true });
  if (existsSync(folder)) return PGlite.create(folder, { onStderr });
  await writeFile(marker, '');
  const db = await createEmptyPglite({ dataDir: folder, onStderr });
  await rm(marker, { force: true });
  return db;
}

/**
 * Opens the database in a folder, or with none, a scratch one in memory. It is migrated to today's
 * schema version, unless an earlier one is given.
 */
export async function openPglite(folder: string | null, schema?: number): Promise<PglitePort> {
  setFlagsFromString(`--wasm-tiering-budget=${TIERING_BUDGET}`);
  const crashes = new CrashWatch();
  const createInMemory = schema === undefined ? createMigratedPglite : createEmptyPglite;
  const opening = folder
    ? openFolder(folder, crashes)
    : createInMemory({ onStderr: crashes.onStderr, startParams: IN_MEMORY_PARAMS });
  const db = await opening.catch((error: unknown) => Promise.reject(crashes.explain(error)));
  crashes.watch(db);
  const migrated = await applyMigrations(db, schema).catch(async (error: unknown) => {
    crashes.throwIfCrashed();
    await db.close();
    throw error;
  });
  const session = shareSession(db, crashes);
  const vacuum = setInterval(() => {
    // A missed vacuum costs only space, and the next is minutes away.
    session.run(() => db.exec('vacuum analyze')).catch(() => undefined);
  }, VACUUM_EVERY_MS).unref();
  const stopScrubbing = folder ? await keepScrubbed(session) : null;

  return {
    session,
    migrated,
    crashed: crashes.crashed,
    async call(name, args) {
      const { rows } = await session.run(() =>
        db.query<{ answer: unknown }>(statementFor(name), [JSON.stringify(args)]),
      );
      return rows[0]?.answer;
    },
    async close() {
      clearInterval(vacuum);
      await stopScrubbing?.();
      if (!crashes.hasCrashed) await session.run(() => db.close());
    },
  };
}
