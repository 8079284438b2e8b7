import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type DatabaseSettings, reasonOf, UnreachableError, UserError } from '@golare/runtime';
import { z } from 'zod';
import { connectToOwner, ownFolder } from './drivers/folder-owner.ts';
import type { PglitePort } from './drivers/pglite.ts';
import { refuseNewerSchema, SCHEMA_VERSION } from './migrations.ts';
import type { Port } from './port.ts';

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

/** A socket's codes, and Postgres's for a server that is starting, stopping or full. */
const AWAY_CODE = /^(E[A-Z]+$|EAI_|0800|53|57P)/;
/** `pg` gives these failures no code. */
const AWAY_MESSAGE = /timeout|terminated/i;

/** Tells a server that is away from one that refuses a password, a key or a database's name. */
function isAway(error: unknown): boolean {
  const { code, status } = error as { code?: string; status?: number };
  if (status !== undefined) return status === 0 || status === 429 || status >= 500;
  return code ? AWAY_CODE.test(code) : AWAY_MESSAGE.test(reasonOf(error));
}

function cannotUse(kind: ServerSettings['kind'], error: unknown): UserError {
  const [server, names] =
    kind === 'postgres'
      ? ['Postgres', 'DATABASE_URL']
      : ['Supabase', 'SUPABASE_URL and SUPABASE_SECRET_KEY'];
  const message = `Cannot use ${server} (${reasonOf(error)}). Check that it is running, and check ${names}.`;
  return isAway(error) ? new UnreachableError(server, message) : new UserError(message);
}

async function checkSchema(port: Port, kind: ServerSettings['kind']): Promise<void> {
  const asking = port.call(
    'golare_schema_version',
    { from: 'golare' },
    { timeoutMs: FIRST_CALL_MS },
  );
  const answer = await asking.catch((error) => {
    if (NO_SUCH_FUNCTION.has(error?.code)) return 0;
    throw cannotUse(kind, error);
  });
  const version = z.number().parse(answer);
  refuseNewerSchema(version);
  if (version === 0) throw new UserError(`The database has no Golare tables yet. ${MIGRATE}`);
  if (version < SCHEMA_VERSION) throw new UserError(`The database is out of date. ${MIGRATE}`);
}

/** Connects to a server, and refuses one whose schema is not this version's. */
export async function openServer(
  settings: ServerSettings,
  callMs: number = SERVICE_CALL_MS,
): Promise<Port> {
  const port =
    settings.kind === 'postgres'
      ? (await import('./drivers/postgres.ts')).connectPostgres(settings.url, callMs)
      : (await import('./drivers/supabase.ts')).connectSupabase(settings.url, settings.key, callMs);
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

/** Applies the migrations that a Postgres server lacks, and gives their names. */
export async function migrateServer(url: string): Promise<string[]> {
  const { migratePostgres } = await import('./drivers/postgres.ts');
  return migratePostgres(url).catch((error: unknown) => {
    throw error instanceof UserError ? error : cannotUse('postgres', error);
  });
}
