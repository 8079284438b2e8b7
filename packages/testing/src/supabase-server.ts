import { fileURLToPath } from 'node:url';
import { queryOnce } from './postgres-server.ts';
import { freePort, startServerProcess } from './server-process.ts';

export interface SupabaseServer {
  readonly url: string;
  readonly secretKey: string;
  /** The key that acts as `anon`. */
  readonly publishableKey: string;
  stop(): Promise<void>;
}

/** A hosted project has these before any migration, and grants new objects to them by default. */
const ROLES = `
  do $$ begin
    create role anon; create role authenticated; create role service_role bypassrls;
  exception when duplicate_object then null; end $$;
  alter default privileges grant all on tables to anon, authenticated;
  alter default privileges grant all on functions to anon, authenticated`;

/**
 * Supabase's own light server in front of a real Postgres database. It has a process to itself
 * because it replaces `process.emitWarning`.
 */
export async function startSupabase(databaseUrl: string): Promise<SupabaseServer> {
  await queryOnce(databaseUrl, ROLES);
  const port = String(await freePort());
  const keys = { secretKey: 'sb_secret_local', publishableKey: 'sb_publishable_local' };
  const script = fileURLToPath(new URL('supabase-lite.mjs', import.meta.url));
  const server = await startServerProcess(
    [process.execPath, script, databaseUrl, port, keys.secretKey, keys.publishableKey],
    { ready: /listening/ },
  );
  return {
    url: `http://127.0.0.1:${port}`,
    ...keys,
    async stop() {
      await server.end('SIGKILL');
    },
  };
}
