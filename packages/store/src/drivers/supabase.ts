import { createClient, type WebSocketLikeConstructor } from '@supabase/supabase-js';
import WebSocket from 'ws';
import type { Port } from '../port.ts';

const TIMEOUT_MS = 30_000;

export function connectSupabase(url: string, key: string): Port {
  const client = createClient(url, key, {
    auth: { persistSession: false, autoRefreshToken: false },
    // Realtime is never used, but on Node 20 the client throws without a transport for it.
    realtime: { transport: WebSocket as unknown as WebSocketLikeConstructor },
  });
  return {
    async call(name, args, options) {
      const { data, error } = await client
        .rpc(name, { args })
        .abortSignal(AbortSignal.timeout(options?.timeoutMs ?? TIMEOUT_MS));
      if (error) throw Object.assign(new Error(error.message), { code: error.code });
      return data;
    },
    close: () => Promise.resolve(),
  };
}
