import { isObject } from '@golare/runtime';
import { GrammyError, HttpError } from 'grammy';

/** What a failed Bot API call means for whoever made it. */
export type ApiFailure =
  | { kind: 'flood'; retryAfterMs: number }
  | { kind: 'moved'; to: number }
  /** An `unreached` call had no effect, and an `unknown` one may have had. */
  | { kind: Refusal | 'unreached' | 'unknown' };

type Refusal =
  | 'not_modified'
  | 'message_gone'
  | 'thread_gone'
  | 'topic_closed'
  | 'muted'
  | 'shut_out'
  | 'refused';

const MUTED =
  /not enough rights|have no rights|need administrator rights|CHAT_(WRITE_FORBIDDEN|RESTRICTED|SEND_\w+_FORBIDDEN)/;
const REFUSALS: readonly [RegExp, Refusal][] = [
  [/message is not modified/, 'not_modified'],
  [/message to edit not found|message can't be edited|no text in the message/, 'message_gone'],
  [/message thread not found|TOPIC_DELETED/, 'thread_gone'],
  [/TOPIC_CLOSED/, 'topic_closed'],
  [MUTED, 'muted'],
  [/chat not found|chat was (deleted|deactivated)/, 'shut_out'],
];
const NEVER_CONNECTED = new Set(['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'ENETUNREACH']);

/** Gives only the code, such as ECONNREFUSED, since the rest of the inner error holds the token. */
export function networkCode(error: unknown): string | null {
  const inner = error instanceof HttpError ? error.error : null;
  return isObject(inner) && inner.code ? String(inner.code) : null;
}

export function apiFailureOf(error: unknown): ApiFailure {
  if (!(error instanceof GrammyError)) {
    const code = networkCode(error);
    return { kind: code && NEVER_CONNECTED.has(code) ? 'unreached' : 'unknown' };
  }
  const { error_code: status, description, parameters } = error;
  if (status === 429) return { kind: 'flood', retryAfterMs: (parameters.retry_after ?? 1) * 1000 };
  if (parameters.migrate_to_chat_id) return { kind: 'moved', to: parameters.migrate_to_chat_id };
  if (status >= 500) return { kind: 'unknown' };
  if (status === 403) return { kind: MUTED.test(description) ? 'muted' : 'shut_out' };
  // A revoked token says nothing about the message, which is still owed.
  if (status === 401) return { kind: 'unreached' };
  return { kind: REFUSALS.find(([words]) => words.test(description))?.[1] ?? 'refused' };
}

/** Whether Telegram is unreachable or busy, so that the same call may well work later. */
export function isTemporary(error: unknown): boolean {
  const isTelegrams = error instanceof GrammyError || error instanceof HttpError;
  return isTelegrams && ['flood', 'unreached', 'unknown'].includes(apiFailureOf(error).kind);
}

/** Turns a refusal into null and throws other failures, for a call that the game can do without. */
export function unlessRefused(error: unknown): null {
  if (apiFailureOf(error).kind === 'refused') return null;
  throw error;
}
