import { APIError } from 'openai';
import { z } from 'zod';

/** The model answered, but not with a text. Asking again may help. */
const BAD_REPLIES = ['refusal', 'cut_off', 'malformed'] as const;
export type BadReply = (typeof BAD_REPLIES)[number];

/** The provider did not serve the call. */
export type ServiceFailure = 'timeout' | 'outage' | 'quota' | 'bad_key' | 'retired' | 'bad_request';

export type ModelFailure =
  | BadReply
  | ServiceFailure
  /** The provider's content filter stopped this one prompt, and would stop it again. */
  | 'filtered'
  /** The caller could wait no longer. */
  | 'deadline'
  | 'budget'
  /** The breaker is open. */
  | 'paused';

export function isBadReply(failure: ModelFailure): failure is BadReply {
  return BAD_REPLIES.some((kind) => kind === failure);
}

/** An error as a server reported it. */
export interface ServerError {
  /** This is 0 if no answer came, or if the answer did not say. */
  readonly status: number;
  /** All that the server said. It may quote the prompt, and must not be logged. */
  readonly words: string;
}

const NO_CREDIT = /insufficient[_ ](quota|credits?|balance|funds)|credit balance is too low/i;
const FILTERED = /content[_ ](filter|policy|management)|invalid_prompt|moderation|was flagged/i;

const errorSchema = z.union([z.string().min(1), z.looseObject({})]).nullish();
const errorBodySchema = z.object({
  error: errorSchema,
  choices: z.array(z.object({ error: errorSchema, finish_reason: z.string().nullish() })).nullish(),
});

export function thrownError(error: unknown): ServerError {
  if (!(error instanceof APIError) || error.status === undefined) return { status: 0, words: '' };
  return { status: error.status, words: error.error ? JSON.stringify(error.error) : error.message };
}

/** Finds an error in the body of a 200. A router sends that status before the model has answered. */
export function errorInBody(body: unknown): ServerError | null {
  const { error: outer, choices } = errorBodySchema.safeParse(body).data ?? {};
  const error = outer ?? choices?.[0]?.error;
  if (!error) return choices?.[0]?.finish_reason === 'error' ? { status: 0, words: '' } : null;
  const status = typeof error === 'string' ? 0 : Number(error.code) || 0;
  return { status, words: JSON.stringify(error) };
}

export function classifyError({ status, words }: ServerError): ServiceFailure | 'filtered' {
  // A filter's report comes first, since it may quote a player who wrote of insufficient funds.
  if ([0, 400, 403].includes(status) && FILTERED.test(words)) return 'filtered';
  if (status === 402 || NO_CREDIT.test(words)) return 'quota';
  if (status === 401 || status === 403) return 'bad_key';
  if (status === 404) return 'retired';
  return status === 400 || status === 422 ? 'bad_request' : 'outage';
}

/** Whether a field may be to blame. A router answers 404 to that, and llama.cpp can answer 500. */
export function mayRefuseField(error: ServerError): boolean {
  const isExplained = ['quota', 'filtered'].includes(classifyError(error));
  return !isExplained && [400, 404, 422, 500, 501].includes(error.status);
}
