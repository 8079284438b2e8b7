import { Agent as HttpAgent } from 'node:http';
import { Agent as HttpsAgent } from 'node:https';
import type { TelegramSettings } from '@golare/runtime';
import { Api, HttpError, type Transformer } from 'grammy';
import type { UserFromGetMe } from 'grammy/types';
import { HttpsProxyAgent } from 'https-proxy-agent';
import { explainCallFailure, explainProxyRefusal } from './connect-failure.ts';
import { freeAfterPhoto } from './free-after-photo.ts';

export const LONG_POLL_SECONDS = 25;
const CALL_TIMEOUT_SECONDS = 15;

export const ALLOWED_UPDATES = [
  'message',
  'edited_message',
  'message_reaction',
  'callback_query',
  'my_chat_member',
  'chat_member',
] as const;

export interface Telegram {
  readonly me: UserFromGetMe;
  readonly api: Api;
  /** A second client, with the longer timeout that a long poll needs. */
  readonly polling: Api;
}

/** Casts a signal for grammY, which types signals by a polyfill but accepts Node's own. */
export function apiSignal(signal: AbortSignal): Parameters<Api['getMe']>[0] {
  return signal as Parameters<Api['getMe']>[0];
}

/** Checks the token, or says what to do about it. A call gets `callSeconds` to be answered. */
export async function connectTelegram(
  settings: TelegramSettings,
  callSeconds: number = CALL_TIMEOUT_SECONDS,
): Promise<Telegram> {
  const { token, apiRoot } = settings;
  const agents = { calls: createAgent(settings), polls: createAgent(settings) };
  let proxyRefusal: number | null = null;
  agents.calls.once('proxyConnect', ({ statusCode }) => {
    if (statusCode !== 200) proxyRefusal = statusCode;
  });
  const clientOn = (agent: HttpAgent, timeoutSeconds: number): Api => {
    const client = new Api(token, { apiRoot, timeoutSeconds, baseFetchConfig: { agent } });
    client.config.use(reconnectAfterSilence(agents));
    return client;
  };
  const api = clientOn(agents.calls, callSeconds);
  api.config.use(freeAfterPhoto());
  const me = await api.getMe().catch((error: unknown) => {
    throw proxyRefusal
      ? explainProxyRefusal(proxyRefusal, settings)
      : explainCallFailure(error, settings);
  });
  return { me, api, polling: clientOn(agents.polls, LONG_POLL_SECONDS + callSeconds) };
}

function createAgent({ apiRoot, proxy }: TelegramSettings): HttpAgent {
  if (proxy) return new HttpsProxyAgent(proxy, { keepAlive: true });
  return new (apiRoot.startsWith('https:') ? HttpsAgent : HttpAgent)({ keepAlive: true });
}

/**
 * Cuts the other connections when a call has timed out, since they are probably as dead. A long poll
 * is cut too, but a send is left to its own limit, since cutting it could repeat a message.
 */
function reconnectAfterSilence(agents: Record<'calls' | 'polls', HttpAgent>): Transformer {
  return (call, method, payload, signal) =>
    call(method, payload, signal).catch((error: unknown) => {
      if (error instanceof HttpError && /timed out|ETIMEDOUT/.test(String(error.error))) {
        agents.polls.destroy();
        for (const socket of Object.values(agents.calls.freeSockets).flat()) socket?.destroy();
      }
      throw error;
    });
}
