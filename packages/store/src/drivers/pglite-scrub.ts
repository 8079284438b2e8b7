import type { SharedSession } from './pglite-session.ts';

const SCRUB_EVERY_MS = 60 * 60_000;
/** More log files than Postgres ever keeps ready for reuse. */
const MOST_LOG_FILES = 70;
/** The record of spend names no player, and is the one table that grows for good. */
const TABLES = `select oid::regclass::text as name from pg_class
  where relnamespace = 'public'::regnamespace and relkind = 'r' and relname <> 'model_calls'`;

/** Scrubs the files every hour. The function that it gives stops that, and scrubs one last time. */
export async function keepScrubbed(session: SharedSession): Promise<() => Promise<void>> {
  let scrubbedAt = await logPosition(session);
  async function scrubIfWritten(): Promise<void> {
    if ((await logPosition(session)) === scrubbedAt) return;
    await scrub(session);
    scrubbedAt = await logPosition(session);
  }
  // A scrub that fails, as on a disk too full for a table's copy, leaves the data as it was.
  const tryScrub = (): Promise<void> => scrubIfWritten().catch(() => undefined);
  const timer = setInterval(tryScrub, SCRUB_EVERY_MS).unref();
  return () => {
    clearInterval(timer);
    return tryScrub();
  };
}

async function logPosition(session: SharedSession): Promise<string | undefined> {
  const { rows } = await session.run((db) =>
    db.query<{ at: string }>('select pg_current_wal_insert_lsn()::text as at'),
  );
  return rows[0]?.at;
}

/**
 * Removes what has been erased from the database's files. A deleted row stays readable in its
 * table's file, in the planner's samples and in the write-ahead log, until each is written anew.
 */
async function scrub(session: SharedSession): Promise<void> {
  const { rows } = await session.run((db) => db.query<{ name: string }>(TABLES));
  for (const { name } of rows) {
    await session.run(async (db) => {
      // An empty table would keep its old samples.
      await db.query('delete from pg_statistic where starelid = $1::regclass', [name]);
      await db.exec(`vacuum (full, analyze) ${name}`);
    });
  }
  await session.run((db) => db.exec('vacuum full pg_statistic'));
  // A log file that was once kept for reuse has its old contents until its turn has come.
  for (let turn = 0; turn < MOST_LOG_FILES; turn++) {
    if ((await dropLogFile(session)) <= 1) return;
  }
}

/** Moves on to a new log file, deletes the old one, and gives how many are left. */
function dropLogFile(session: SharedSession): Promise<number> {
  return session.run(async (db) => {
    await db.exec('set wal_recycle = off; select pg_switch_wal(); checkpoint');
    return (await db.query('select from pg_ls_waldir()')).rows.length;
  });
}
