import pg from 'pg';
import { applyMigrations } from '../migrations.ts';
import { type Port, statementFor } from '../port.ts';

const TIMEOUTS = { connectionTimeoutMillis: 5000, query_timeout: 60_000 };
/** A new connection has to compile and plan every function again, so idle ones are kept a while. */
const POOL = { max: 10, idleTimeoutMillis: 600_000 };

export function connectPostgres(url: string): Port {
  const pool = new pg.Pool({ connectionString: url, keepAlive: true, ...POOL, ...TIMEOUTS });
  // An idle connection that breaks is replaced at the next call, which reports any lasting trouble.
  pool.on('error', () => undefined);
  return {
    async call(name, args, options) {
      const query = { text: statementFor(name), query_timeout: options?.timeoutMs };
      const { rows } = await pool.query(query, [JSON.stringify(args)]);
      return rows[0].answer;
    },
    close: () => pool.end(),
  };
}

/** Applies the migrations that a server lacks, and gives their names. */
export async function migratePostgres(url: string): Promise<string[]> {
  const client = new pg.Client({ connectionString: url, ...TIMEOUTS, query_timeout: undefined });
  await client.connect();
  try {
    return await applyMigrations({
      exec: (script) => client.query(script),
      query: (text, parameters) => client.query(text, parameters),
    });
  } finally {
    await client.end();
  }
}
