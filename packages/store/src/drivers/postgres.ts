import pg from 'pg';
import type { SqlSession } from '../migrations.ts';
import { LONGEST_CALL_MS, type Port, statementFor } from '../port.ts';

const CONNECT_MS = 5000;
/** A new connection has to compile and plan every function again, so idle ones are kept a while. */
const POOL = { max: 10, idleTimeoutMillis: 600_000, keepAlive: true };
/**
 * The server gives up on a lock shortly before the caller would. So a wait for one is not taken for
 * a dead connection, and leaves no query behind. The setting ends with the call, as poolers need.
 */
const WITH_LOCK_LIMIT = `from set_config('lock_timeout', $2, true)`;
const LOCK_SHARE = 0.8;

/**
 * Spells out what `pg` takes the weaker modes to mean. It would otherwise print a long warning, and
 * stop checking certificates in its next major version.
 */
function verifying(url: string): string {
  if (url.includes('uselibpqcompat=true')) return url;
  return url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)\b/, 'verify-full');
}

/** Connects to Postgres. A call that has no limit of its own gets `callMs` to be answered. */
export function connectPostgres(url: string, callMs: number): Port {
  const connectionTimeoutMillis = Math.min(CONNECT_MS, callMs);
  const pool = new pg.Pool({ connectionString: verifying(url), connectionTimeoutMillis, ...POOL });
  const open = new Set<pg.PoolClient>();
  // A connection that breaks is replaced at the next call, which reports any lasting trouble.
  pool.on('error', () => undefined);
  pool.on('connect', (client) => open.add(client.on('error', () => undefined)));
  pool.on('remove', (client) => open.delete(client));

  /** Cuts every connection, since each would otherwise take a call and its time limit to find. */
  function cutAll(): void {
    for (const client of open) client.connection.stream.destroy();
    open.clear();
  }

  /** Passes over the connections that were cut, which the pool offers until they have closed. */
  async function checkOut(): Promise<pg.PoolClient> {
    const client = await pool.connect();
    if (open.has(client)) return client;
    client.release(true);
    return checkOut();
  }

  return {
    async call(name, args, { timeoutMs = callMs } = {}) {
      const query = { text: `${statementFor(name)} ${WITH_LOCK_LIMIT}`, query_timeout: timeoutMs };
      const parameters = [JSON.stringify(args), Math.ceil(timeoutMs * LOCK_SHARE)];
      const client = await checkOut();
      try {
        const { rows } = await client.query(query, parameters);
        client.release();
        return rows[0].answer;
      } catch (error) {
        const isDead = !(error instanceof pg.DatabaseError);
        if (isDead && open.has(client)) cutAll();
        client.release(true);
        throw error;
      }
    },
    async close() {
      const timer = setTimeout(cutAll, connectionTimeoutMillis);
      await pool.end().finally(() => clearTimeout(timer));
      // A silent connection never answers the goodbye.
      cutAll();
    },
  };
}

/** Runs work on a connection of its own, where it may take long and span a transaction. */
export async function withPostgresSession<T>(
  url: string,
  work: (session: SqlSession) => Promise<T>,
): Promise<T> {
  const client = new pg.Client({
    connectionString: verifying(url),
    connectionTimeoutMillis: CONNECT_MS,
    query_timeout: LONGEST_CALL_MS,
    keepAlive: true,
  });
  // A connection that breaks fails its query too, which reports it.
  client.on('error', () => undefined);
  try {
    await client.connect();
    return await work({
      exec: (script) => client.query(script),
      query: (text, parameters) => client.query(text, parameters),
    });
  } finally {
    await client.end();
  }
}
