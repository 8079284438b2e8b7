import { GrammyError, HttpError } from 'grammy';

/** The error that grammY throws when Telegram answers no. */
export function refusal(status: number, description: string, parameters = {}): GrammyError {
  const answer = { ok: false as const, error_code: status, description, parameters };
  return new GrammyError('Call failed', answer, 'sendMessage', {});
}

/** The error that grammY throws when no answer comes. */
export function networkError(code?: string): HttpError {
  return new HttpError('Network request failed', Object.assign(new Error('fetch'), { code }));
}
