import type { DatabaseSettings } from '@golare/runtime';
import { createFetch } from '@golare/runtime/fetch';
import { createClient, type WebSocketLikeConstructor } from '@supabase/supabase-js';
import WebSocket from 'ws';
import type { Port } from '../port.ts';

/** Connects to the Data API. A call that has no limit of its own gets `callMs` to be answered. */
export function connectSupabase(
  { url, key, proxy }: Extract<DatabaseSettings, { kind: 'supabase' }>,
  callMs: number,
): Port {
  const client = createClient(url, key, {
    auth: { persistSession: false, autoRefreshToken: false },
    global: { fetch: createFetch(proxy) },
    // Realtime is never used, but on Node 20 the client throws without a transport for it.
    realtime: { transport: WebSocket as unknown as WebSocketLikeConstructor },
  });
  return {
    async call(name, args, options) {
      const { data, error, status } = await client
        .rpc(name, { args })
        .abortSignal(AbortSignal.timeout(options?.timeoutMs ?? callMs));
      if (error) throw Object.assign(new Error(reasonIn(error)), { code: error.code, status });
      return data;
    },
    close: () => Promise.resolve(),
  };
}

/** A request that failed says only "fetch failed", and has its cause among the details. */
function reasonIn({ message, details }: { message: string; details: string | null }): string {
  return /^Caused by: (?:\w*Error: )?(.+)/m.exec(details ?? '')?.[1] ?? message;
}
