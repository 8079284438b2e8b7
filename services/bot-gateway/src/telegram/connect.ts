import { Agent as HttpAgent } from 'node:http';
import { Agent as HttpsAgent } from 'node:https';
import {
  certificateRemedy,
  describeError,
  type TelegramSettings,
  UnreachableError,
  UserError,
} from '@golare/runtime';
import { Api, GrammyError, HttpError, type Transformer } from 'grammy';
import type { UserFromGetMe } from 'grammy/types';
import { HttpsProxyAgent } from 'https-proxy-agent';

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
  let proxyStatus: number | undefined;
  agents.calls.once('proxyConnect', ({ statusCode }) => {
    proxyStatus = statusCode;
  });
  const clientOn = (agent: HttpAgent, timeoutSeconds: number): Api => {
    const client = new Api(token, { apiRoot, timeoutSeconds, baseFetchConfig: { agent } });
    client.config.use(reconnectAfterSilence(agents));
    return client;
  };
  const api = clientOn(agents.calls, callSeconds);
  const me = await api
    .getMe()
    .catch((error) => Promise.reject(explainFailure(error, settings, proxyStatus)));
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

function explainFailure(
  error: unknown,
  { apiRoot, proxy }: TelegramSettings,
  proxyStatus = 200,
): UserError {
  const refusal = error instanceof GrammyError ? error : null;
  if (refusal && [401, 404].includes(refusal.error_code)) {
    return new UserError('Telegram rejected BOT_TOKEN. Copy the current one from @BotFather.');
  }
  const { host, protocol } = new URL(apiRoot);
  const proxySetting = protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY';
  const route = proxy ? `${host} through the proxy at ${new URL(proxy).host}` : host;
  if (proxyStatus >= 400 && proxyStatus < 500) {
    return new UserError(
      `Cannot reach Telegram at ${route} (it answered ${proxyStatus}). Check the user and password in ${proxySetting}, and that the proxy allows that host.`,
    );
  }
  const cause = (error instanceof HttpError && networkCode(error)) || describeError(error);
  const problem = `Cannot reach Telegram at ${route} (${proxyStatus === 200 ? cause : `it answered ${proxyStatus}`}).`;
  const aboutCertificate = certificateRemedy(cause);
  if (aboutCertificate) return new UserError(`${problem} ${aboutCertificate}`);
  const message = `${problem} Check ${proxy ? proxySetting : 'the network'} and TELEGRAM_API_ROOT.`;
  if (refusal && refusal.error_code < 500 && refusal.error_code !== 429) {
    return new UserError(message);
  }
  return new UnreachableError('Telegram', message, (refusal?.parameters.retry_after ?? 0) * 1000);
}

/** Gives only the code, such as ECONNREFUSED, since the rest of the inner error holds the token. */
export function networkCode({ error }: HttpError): string | null {
  return error instanceof Object && 'code' in error && error.code ? String(error.code) : null;
}
