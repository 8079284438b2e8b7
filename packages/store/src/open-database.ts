import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type DatabaseSettings, UserError } from '@golare/runtime';
import { z } from 'zod';
import { connectToOwner, ownFolder } from './drivers/folder-owner.ts';
import type { PglitePort } from './drivers/pglite.ts';
import {
  applyMigrations,
  refuseNewerSchema,
  SCHEMA_VERSION,
  type SqlSession,
} from './migrations.ts';
import type { Port } from './port.ts';
import { cannotUse, NOT_ALLOWED, notTheOwner } from './server-failure.ts';

// Drivers are loaded when chosen, so that a process pays only for its own.

type ServerSettings = Exclude<DatabaseSettings, { kind: 'embedded' }>;

/** How long a service waits for the answer to a call. It tries again, on a new connection. */
const SERVICE_CALL_MS = 10_000;
/** A command waits longer, since it tries only once and may ask for much. */
const TOOL_CALL_MS = 60_000;
/** The first call asks for next to nothing, so a server that is silent is soon found out. */
const FIRST_CALL_MS = 5000;

const LOOK_AGAIN_MS = 250;
const MIGRATE = 'Run `golare migrate` with DATABASE_URL set.';
/** What Postgres and Supabase's Data API call a function that does not exist. */
const NO_SUCH_FUNCTION = new Set(['42883', 'PGRST202']);

async function pgliteIn(folder: string | null): Promise<PglitePort> {
  const { openPglite } = await import('./drivers/pglite.ts');
  return openPglite(folder);
}

/** An empty, migrated database in memory. */
export function openScratch(): Promise<PglitePort> {
  return pgliteIn(null);
}

/**
 * Owns `dataDir` until closed. With `scratch`, the data that is stored there is left alone. Another
 * process that has the folder is given `patienceMs` to let go of it.
 */
export async function openEmbedded(
  dataDir: string,
  { scratch = false, patienceMs = 0 } = {},
): Promise<PglitePort> {
  const port = await ownFolder(dataDir, () => pgliteIn(scratch ? null : join(dataDir, 'database')));
  if (port) return port;
  if (patienceMs > 0) {
    await sleep(LOOK_AGAIN_MS);
    return openEmbedded(dataDir, { scratch, patienceMs: patienceMs - LOOK_AGAIN_MS });
  }
  throw new UserError(
    `Another Golare process is using ${dataDir}. Stop it, or set DATA_DIR to another folder.`,
  );
}

async function checkSchema(port: Port, kind: ServerSettings['kind']): Promise<void> {
  const ask = (name: string): Promise<unknown> =>
    port.call(name, { from: 'golare' }, { timeoutMs: FIRST_CALL_MS }).catch((error) => {
      if (NO_SUCH_FUNCTION.has(error?.code)) return 0;
      throw error?.code === NOT_ALLOWED ? notTheOwner(kind) : cannotUse(kind, error);
    });
  const version = z.number().parse(await ask('golare_schema_version'));
  refuseNewerSchema(version);
  if (version === 0) throw new UserError(`The database has no Golare tables yet. ${MIGRATE}`);
  if (version < SCHEMA_VERSION) throw new UserError(`The database is out of date. ${MIGRATE}`);
  if ((await ask('golare_sees_rows')) === false) throw notTheOwner(kind);
}

/** Connects to a server, and refuses one whose schema is not this version's. */
export async function openServer(
  settings: ServerSettings,
  callMs: number = SERVICE_CALL_MS,
): Promise<Port> {
  const port =
    settings.kind === 'postgres'
      ? (await import('./drivers/postgres.ts')).connectPostgres(settings.url, callMs)
      : (await import('./drivers/supabase.ts')).connectSupabase(settings, callMs);
  try {
    await checkSchema(port, settings.kind);
    return port;
  } catch (error) {
    await port.close();
    throw error;
  }
}

/** For commands that run beside the services: an embedded database may be open in another process. */
export async function openForTool(settings: DatabaseSettings): Promise<Port> {
  if (settings.kind !== 'embedded') return openServer(settings, TOOL_CALL_MS);
  const { dataDir } = settings;
  const port = await ownFolder(dataDir, () => pgliteIn(join(dataDir, 'database')));
  return port ?? connectToOwner(dataDir, TOOL_CALL_MS);
}

/** Runs work that changes the schema, which no other process may pass on to an embedded database. */
export async function withSqlSession<T>(
  settings: Exclude<DatabaseSettings, { kind: 'supabase' }>,
  work: (session: SqlSession) => Promise<T>,
): Promise<T> {
  if (settings.kind === 'embedded') {
    const port = await openEmbedded(settings.dataDir);
    return port.session.run(work).finally(port.close);
  }
  const { withPostgresSession } = await import('./drivers/postgres.ts');
  return withPostgresSession(settings.url, work).catch((error: unknown) => {
    throw error instanceof UserError ? error : cannotUse('postgres', error);
  });
}

/** Applies the migrations that a Postgres server lacks, and gives their names. */
export function migrateServer(url: string): Promise<string[]> {
  return withSqlSession({ kind: 'postgres', url }, applyMigrations);
}
