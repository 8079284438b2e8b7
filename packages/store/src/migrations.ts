import { readdir, readFile } from 'node:fs/promises';
import { UserError } from '@golare/runtime';

/** What `golare_schema_version` answers once every migration here is applied. */
export const SCHEMA_VERSION = 2;

/** The last migration of each earlier schema version. */
const LAST_MIGRATIONS: Readonly<Record<number, string>> = { 1: '20261225009000_access.sql' };

const FOLDER = new URL('../../../supabase/migrations/', import.meta.url);

// The Supabase CLI's own ledger, so that either tool can carry on where the other stopped.
const PREPARE = `
  select pg_advisory_xact_lock(hashtextextended('golare-migrations', 0));
  create schema if not exists supabase_migrations;
  create table if not exists supabase_migrations.schema_migrations
    (version text primary key, statements text[], name text)`;

/** One connection, so that a transaction spans its calls. */
export interface SqlSession {
  exec(script: string): Promise<unknown>;
  query(text: string, parameters: unknown[]): Promise<{ rows: unknown[] }>;
}

export function refuseNewerSchema(version: number): void {
  if (version <= SCHEMA_VERSION) return;
  throw new UserError(
    `The database has schema version ${version}, and this Golare knows up to ${SCHEMA_VERSION}. Upgrade Golare.`,
  );
}

async function applyIfNew(session: SqlSession, file: string): Promise<boolean> {
  const [version, ...name] = file.replace(/\.sql$/, '').split('_');
  const { rows } = await session.query(
    `insert into supabase_migrations.schema_migrations (version, name) values ($1, $2)
     on conflict do nothing returning version`,
    [version, name.join('_')],
  );
  if (rows.length > 0) await session.exec(await readFile(new URL(file, FOLDER), 'utf8'));
  return rows.length > 0;
}

/** Applies all that a schema version needs and are missing, or none, and gives their file names. */
export async function applyMigrations(
  session: SqlSession,
  schema: number = SCHEMA_VERSION,
): Promise<string[]> {
  const last = LAST_MIGRATIONS[schema];
  const files = (await readdir(FOLDER))
    .filter((file) => file.endsWith('.sql') && (last === undefined || file <= last))
    .sort();
  const applied: string[] = [];
  await session.exec('begin');
  try {
    await session.exec(PREPARE);
    for (const file of files) if (await applyIfNew(session, file)) applied.push(file);
    // Again, in case Supabase's roles were created after the first migration.
    const { rows } = await session.query(
      `select golare_lock_down(), golare_schema_version('{}') as version`,
      [],
    );
    refuseNewerSchema((rows[0] as { version: number }).version);
    await session.exec('commit');
    return applied;
  } catch (error) {
    await session.exec('rollback');
    throw error;
  }
}
