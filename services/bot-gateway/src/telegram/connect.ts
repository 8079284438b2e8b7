import { describeError, type TelegramSettings, UserError } from '@golare/runtime';
import { Api, GrammyError, HttpError } from 'grammy';
import type { UserFromGetMe } from 'grammy/types';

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

/** Checks the token, or says what to do about it. */
export async function connectTelegram({ token, apiRoot }: TelegramSettings): Promise<Telegram> {
  const api = new Api(token, { apiRoot, timeoutSeconds: CALL_TIMEOUT_SECONDS });
  const timeoutSeconds = LONG_POLL_SECONDS + CALL_TIMEOUT_SECONDS;
  try {
    return { me: await api.getMe(), api, polling: new Api(token, { apiRoot, timeoutSeconds }) };
  } catch (error) {
    if (error instanceof GrammyError && [401, 404].includes(error.error_code)) {
      throw new UserError('Telegram rejected BOT_TOKEN. Copy the current one from @BotFather.');
    }
    const cause = (error instanceof HttpError && networkCode(error)) || describeError(error);
    throw new UserError(
      `Cannot reach Telegram at ${new URL(apiRoot).host} (${cause}). Check the network and TELEGRAM_API_ROOT.`,
    );
  }
}

/** Gives only the code, such as ECONNREFUSED, since the rest of the inner error holds the token. */
export function networkCode({ error }: HttpError): string | null {
  return error instanceof Object && 'code' in error && error.code ? String(error.code) : null;
}
