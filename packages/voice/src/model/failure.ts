import { APIError } from 'openai';

/** The model answered, but not with a text. Asking again may help. */
const BAD_REPLIES = ['refusal', 'cut_off', 'malformed'] as const;

/** The provider did not serve the call. */
export type ServiceFailure = 'timeout' | 'outage' | 'quota' | 'bad_key' | 'retired' | 'bad_request';

export type ModelFailure =
  | (typeof BAD_REPLIES)[number]
  | ServiceFailure
  /** The caller could wait no longer. */
  | 'deadline'
  | 'budget'
  /** The breaker is open. */
  | 'paused';

export function isBadReply(failure: ModelFailure): boolean {
  return BAD_REPLIES.some((kind) => kind === failure);
}

export function classifyError(error: unknown): ServiceFailure {
  if (!(error instanceof APIError) || error.status === undefined) return 'outage';
  if ([error.code, error.type].includes('insufficient_quota')) return 'quota';
  if (error.status === 401 || error.status === 403) return 'bad_key';
  if (error.status === 404) return 'retired';
  return error.status === 400 || error.status === 422 ? 'bad_request' : 'outage';
}

export function refusesReasoningEffort(error: unknown): boolean {
  return (
    error instanceof APIError &&
    classifyError(error) === 'bad_request' &&
    /reasoning/i.test(`${error.param} ${error.message}`)
  );
}
