import { setTimeout as sleep } from 'node:timers/promises';
import type { Breaker } from './breaker.ts';
import { isBadReply, type ModelFailure } from './failure.ts';
import { type Ledger, type Prices, type Purpose, priceOf, type Tokens } from './ledger.ts';
import { jsonIn } from './reply.ts';
import type { ReplyWatch } from './reply-watch.ts';
import type { CompletionRequest, Exchange, Transport } from './transport.ts';

export interface ModelCallOptions {
  readonly ledger: Ledger;
  /** When the answer is of no more use, on the client's clock. */
  readonly deadline?: number;
  readonly signal?: AbortSignal;
}

export type Answer<T> = { readonly value: T } | { readonly failure: ModelFailure };

export interface ModelRequest<T> extends CompletionRequest {
  readonly purpose: Purpose;
  /** Parses the reply, and gives undefined for content of the wrong shape. */
  read(content: string): T | undefined;
}

export interface MeteredCallParts {
  readonly send: Transport;
  readonly breaker: Breaker;
  readonly replies: ReplyWatch;
  readonly prices: Prices;
  readonly timeoutMs: number;
  readonly now: () => number;
  readonly monotonic: () => number;
}

const RETRY_AFTER_MS = 200;
const NO_TOKENS: Tokens = { inputTokens: 0, cachedTokens: 0, outputTokens: 0 };

/** Makes a call within the breaker, the budget and the time limits. An outage gets one more try. */
export async function meteredCall<T>(
  parts: MeteredCallParts,
  call: ModelRequest<T>,
  options: ModelCallOptions,
): Promise<Answer<T>> {
  const first = await attempt(parts, call, options);
  const hasTime = parts.now() + RETRY_AFTER_MS < (options.deadline ?? Infinity);
  if (!('failure' in first) || first.failure !== 'outage' || !hasTime) return first;
  await sleep(RETRY_AFTER_MS);
  return attempt(parts, call, options);
}

async function attempt<T>(
  parts: MeteredCallParts,
  call: ModelRequest<T>,
  options: ModelCallOptions,
): Promise<Answer<T>> {
  const { breaker, prices, now, monotonic } = parts;
  const { ledger, deadline = Infinity, signal } = options;
  if (breaker.isOpen(call.model)) return { failure: 'paused' };
  if (signal?.aborted || now() >= deadline) return { failure: 'deadline' };
  const maxUsd = priceOf(maxTokensOf(call), prices);
  const ticket = await ledger.reserve(maxUsd);
  if (ticket === null) return { failure: 'budget' };

  const startedAt = monotonic();
  const limitMs = Math.min(deadline - now(), parts.timeoutMs);
  const isDeadlineNearer = limitMs < parts.timeoutMs;
  const exchange = await withinTime(limitMs, signal, (limit) => parts.send(call, limit));
  const answer = answerOf(
    exchange,
    call,
    isDeadlineNearer || signal?.aborted ? 'deadline' : 'timeout',
  );
  const outcome = 'failure' in answer ? answer.failure : 'ok';
  noteOutcome(parts, call.model, outcome);

  // With no usage reported, a call that may have been billed is booked at its reservation.
  const unreportedUsd = 'signs' in exchange || exchange.outcome === 'aborted' ? maxUsd : 0;
  await ledger.settle(ticket, {
    purpose: call.purpose,
    model: call.model,
    ...(exchange.tokens ?? NO_TOKENS),
    usd: exchange.tokens ? priceOf(exchange.tokens, prices) : unreportedUsd,
    latencyMs: Math.round(monotonic() - startedAt),
    outcome,
  });
  return answer;
}

function noteOutcome(
  { breaker, replies }: MeteredCallParts,
  model: string,
  outcome: Exclude<ModelFailure, 'budget' | 'paused'> | 'ok',
): void {
  if (outcome === 'ok' || outcome === 'filtered' || isBadReply(outcome)) {
    breaker.succeeded(model);
    replies.saw(model, outcome === 'ok' ? null : outcome);
  } else if (outcome !== 'deadline') breaker.failed(model, outcome);
}

/**
 * Estimates a call's most tokens. Prose takes three or four bytes a token, so counting two leaves
 * room for emoji and a schema.
 */
function maxTokensOf({ prompt, maxTokens }: CompletionRequest): Tokens {
  const bytes = Buffer.byteLength(prompt.system + prompt.user);
  return { inputTokens: Math.ceil(bytes / 2), cachedTokens: 0, outputTokens: maxTokens };
}

function answerOf<T>(
  exchange: Exchange,
  call: ModelRequest<T>,
  ifAborted: 'deadline' | 'timeout',
): { value: T } | { failure: Exclude<ModelFailure, 'budget' | 'paused'> } {
  if (exchange.outcome === 'aborted') return { failure: ifAborted };
  if (exchange.outcome !== 'ok') return { failure: exchange.outcome };
  const value = call.read(call.format ? jsonIn(exchange.content) : exchange.content);
  return value === undefined ? { failure: 'malformed' } : { value };
}

/** Runs work under a time limit. The SDK's own ends at the headers, and misses a stalled body. */
async function withinTime<T>(
  limitMs: number,
  outer: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  const timer = setTimeout(abort, Math.max(limitMs, 0));
  outer?.addEventListener('abort', abort);
  try {
    return await work(controller.signal);
  } finally {
    clearTimeout(timer);
    outer?.removeEventListener('abort', abort);
  }
}
