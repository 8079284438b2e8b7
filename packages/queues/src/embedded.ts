import { EventEmitter } from 'node:events';
import type { Logger } from '@golare/runtime';
import { createPostgresBackend, Queue, runMigrations, Worker } from 'bullmq';
import { type BullQueues, createQueues } from './queues.ts';

interface QueryResult {
  rows: unknown[];
  affectedRows?: number;
}

/** The part of PGlite's interface that the queues use. */
interface Database {
  exec(script: string, options?: object): Promise<QueryResult[]>;
  query(text: string, parameters?: unknown[], options?: object): Promise<QueryResult>;
}

/** The embedded database's one session, which the queues and the store use in turn. */
export interface EmbeddedSession {
  run<T>(work: (db: Database) => Promise<T>): Promise<T>;
  onNotification(listener: (channel: string, payload: string) => void): () => void;
}

type Query = (text: string, parameters?: unknown[]) => Promise<object>;

const [INT8, NUMERIC] = [20, 1700];
/** BullMQ expects these column types as text, which is how `pg` gives them. */
const AS_PG_DOES = { parsers: { [INT8]: String, [NUMERIC]: String } };
/** No job can stall and no notification be lost, so an idle consumer seldom needs to look. */
const IN_PROCESS = { skipStalledCheck: true, drainDelay: 30 };

function queryOn(db: Database): Query {
  return async (text, parameters) => {
    const result = parameters?.length
      ? await db.query(text, parameters, AS_PG_DOES)
      : (await db.exec(text, AS_PG_DOES)).at(-1);
    const rows = result?.rows ?? [];
    return { rows, rowCount: rows.length || (result?.affectedRows ?? 0) };
  };
}

/** Makes the session look like the `pg.Pool` that BullMQ's Postgres backend expects. */
function poolOn(session: EmbeddedSession): object {
  const query: Query = (text, parameters) => session.run((db) => queryOn(db)(text, parameters));
  return Object.assign(new EventEmitter(), {
    query,
    end: async (): Promise<void> => undefined,
    async connect(): Promise<object> {
      const client = new EventEmitter();
      const release = session.onNotification((channel, payload) =>
        client.emit('notification', { channel, payload }),
      );
      return Object.assign(client, { query, release });
    },
  });
}

export async function openEmbeddedQueues(
  session: EmbeddedSession,
  log: Logger,
): Promise<BullQueues> {
  await session.run(async (db) => {
    await runMigrations({ query: queryOn(db) } as never);
    await db.exec('set search_path = public, bullmq');
  });
  // BullMQ's types tie each class to its backend, but both backends behave alike.
  const [connection, backend] = [poolOn(session) as never, createPostgresBackend as never];
  const queues = createQueues(
    {
      queue: (name) => new Queue(name, { connection }, backend),
      worker: (name, processor, options) =>
        new Worker(name, processor, { ...options, ...IN_PROCESS, connection }, backend),
      answers: async () => true,
      close: () => undefined,
    },
    log,
  );
  // Jobs left active by an earlier process would keep the sweep from adding them again.
  for (const queue of queues.all) await queue.obliterate({ force: true });
  return queues;
}
