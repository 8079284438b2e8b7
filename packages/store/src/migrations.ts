import { createHash } from 'node:crypto';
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

const OTHER_OWNER = `
  select relowner::regrole::text as owner, quote_ident(current_user) as role from pg_class
  where oid = to_regclass('gateway_lease') and not pg_has_role(relowner, 'usage')`;

// Functions that take or give a table's rows go before the tables, and those that tables use after.
const DROP = `do $$
  declare
    tables regclass[] := golare_tables();
    functions oid[] := array(select oid from pg_proc
      where starts_with(proname, 'golare_') and pronamespace = current_schema()::regnamespace);
  begin
    execute 'drop function ' || (select string_agg(distinct objid::regprocedure::text, ', ')
      from pg_depend where classid = 'pg_proc'::regclass and objid = any (functions)
        and refclassid = 'pg_type'::regclass);
    execute 'drop table ' || array_to_string(tables, ', ');
    execute 'drop function ' || (select string_agg(oid::regprocedure::text, ', ')
      from pg_proc where oid = any (functions));
  end $$`;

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

/** Gives the migrations that a schema version needs, in order. */
async function filesOf(schema: number): Promise<string[]> {
  const last = LAST_MIGRATIONS[schema];
  return (await readdir(FOLDER))
    .filter((file) => file.endsWith('.sql') && (last === undefined || file <= last))
    .sort();
}

/** Gives a hash that changes when a migration is added, renamed or edited. */
export async function hashMigrations(): Promise<string> {
  const hash = createHash('sha256');
  for (const file of await filesOf(SCHEMA_VERSION)) {
    hash.update(file).update(await readFile(new URL(file, FOLDER)));
  }
  return hash.digest('hex').slice(0, 16);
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

async function refuseOthersTables(session: SqlSession): Promise<void> {
  const [roles] = (await session.query(OTHER_OWNER, [])).rows as { owner: string; role: string }[];
  if (!roles) return;
  throw new UserError(
    `Golare's tables belong to the role ${roles.owner}, not to ${roles.role}. Put ${roles.owner} in DATABASE_URL, or have an admin run \`grant ${roles.owner} to ${roles.role}\`.`,
  );
}

/** Runs changes to the schema in one transaction, while no other process makes any. */
export async function inMigration<T>(session: SqlSession, work: () => Promise<T>): Promise<T> {
  await session.exec('begin');
  try {
    await refuseOthersTables(session);
    await session.exec(PREPARE);
    const result = await work();
    await session.exec('commit');
    return result;
  } catch (error) {
    // A connection that is lost cannot roll back, but its server does.
    await session.exec('rollback').catch(() => undefined);
    throw error;
  }
}

/** Applies what a schema version needs and is missing, within `inMigration`, and gives the names. */
export async function migrateTo(session: SqlSession, schema: number): Promise<string[]> {
  const applied: string[] = [];
  for (const file of await filesOf(schema)) if (await applyIfNew(session, file)) applied.push(file);
  // Again, in case Supabase's roles were created after the first migration.
  const { rows } = await session.query(
    `select golare_lock_down(), golare_schema_version('{}') as version`,
    [],
  );
  refuseNewerSchema((rows[0] as { version: number }).version);
  return applied;
}

/** Undoes every migration, within `inMigration`. It fails if anything else depends on them. */
export async function dropSchema(session: SqlSession): Promise<void> {
  await session.exec(DROP);
  const versions = (await filesOf(SCHEMA_VERSION)).map((file) => file.split('_')[0]);
  await session.query(
    'delete from supabase_migrations.schema_migrations where version = any ($1)',
    [versions],
  );
}

/** Applies all that a schema version needs and are missing, or none, and gives their file names. */
export function applyMigrations(
  session: SqlSession,
  schema: number = SCHEMA_VERSION,
): Promise<string[]> {
  return inMigration(session, () => migrateTo(session, schema));
}
