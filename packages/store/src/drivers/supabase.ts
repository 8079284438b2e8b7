import { createFetch } from '@golare/runtime/fetch';
import { createClient, type WebSocketLikeConstructor } from '@supabase/supabase-js';
import WebSocket from 'ws';
import type { Port } from '../port.ts';

/** Connects to the Data API. A call that has no limit of its own gets `callMs` to be answered. */
export function connectSupabase(url: string, key: string, callMs: number): Port {
  const client = createClient(url, key, {
    auth: { persistSession: false, autoRefreshToken: false },
    global: { fetch: createFetch() },
    // Realtime is never used, but on Node 20 the client throws without a transport for it.
    realtime: { transport: WebSocket as unknown as WebSocketLikeConstructor },
  });
  return {
    async call(name, args, options) {
      const { data, error, status } = await client
        .rpc(name, { args })
        .abortSignal(AbortSignal.timeout(options?.timeoutMs ?? callMs));
      if (error) throw Object.assign(new Error(error.message), { code: error.code, status });
      return data;
    },
    close: () => Promise.resolve(),
  };
}
