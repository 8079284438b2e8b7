import { type DatabaseSettings, systemClock } from '@golare/runtime';
import {
  dropSchema,
  inMigration,
  migrateTo,
  SCHEMA_VERSION,
  type SqlSession,
} from '../migrations.ts';
import { withSqlSession } from '../open-database.ts';
import { type Port, statementFor } from '../port.ts';
import { createStore } from '../store.ts';
import {
  type BackupFile,
  explain,
  load,
  NOT_RESTORED,
  refuse,
  type TransferOptions,
} from './transfer.ts';

const WHAT_OUTLIVES_THE_SCHEMA = `
  select epoch, prosrc as "showBoards" from gateway_lease, pg_proc
  where pg_proc.oid = 'golare_show_boards_again'::regproc`;

/**
 * Replaces a database with a backup, in the schema that the backup was taken from, so that the Golare
 * which wrote it can run again. It is one transaction, so a failure changes nothing.
 */
export function downgrade(
  database: Exclude<DatabaseSettings, { kind: 'supabase' }>,
  backup: BackupFile,
  options: TransferOptions = {},
): Promise<void> {
  return withSqlSession(database, (session) =>
    inMigration(session, async () => {
      const store = createStore(portOn(session), systemClock);
      // This gives a database in any state, even an empty one, the tables that are dropped below.
      await migrateTo(session, SCHEMA_VERSION);
      // A gateway that starts meanwhile has to wait.
      await session.exec('lock table gateway_lease');
      if ((await store.lease.read()).held) refuse({ reason: 'gateway' });
      const { rows } = await session.query(WHAT_OUTLIVES_THE_SCHEMA, []);
      await dropSchema(session);
      await migrateTo(session, backup.header.schema);
      // A gateway that was only suspended must not find its epoch in use again.
      const [{ epoch, showBoards }] = rows as [{ epoch: number; showBoards: string }];
      await session.query('update gateway_lease set epoch = $1 where only_row', [epoch + 1]);
      await load(store, backup, options);
      await session.exec(showBoards);
    }).catch((error: unknown) => Promise.reject(explain(NOT_RESTORED, error))),
  );
}

function portOn(session: SqlSession): Port {
  return {
    async call(name, args) {
      const { rows } = await session.query(statementFor(name), [JSON.stringify(args)]);
      return (rows[0] as { answer: unknown }).answer;
    },
    close: () => Promise.resolve(),
  };
}
