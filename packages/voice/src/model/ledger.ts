/** A model's prices, in US dollars per million tokens. */
export interface Prices {
  readonly input: number;
  readonly cachedInput: number;
  readonly output: number;
}

export interface Tokens {
  /** The number of input tokens, which includes the cached ones. */
  readonly inputTokens: number;
  readonly cachedTokens: number;
  readonly outputTokens: number;
}

export type Purpose = 'whisper' | 'remark' | 'narration' | 'tone';

export interface CallRecord extends Tokens {
  readonly purpose: Purpose;
  readonly model: string;
  readonly usd: number;
  readonly latencyMs: number;
  /** The outcome is `ok` or a `ModelFailure`. */
  readonly outcome: string;
}

/** One game's budget. Reserving before the call is what makes it hold across workers. */
export interface Ledger<Ticket = unknown> {
  /** Reserves `maxUsd`, or gives null when the budget cannot cover it. */
  reserve(maxUsd: number): Promise<Ticket | null>;
  settle(ticket: Ticket, call: CallRecord): Promise<void>;
}

export function priceOf(tokens: Tokens, prices: Prices): number {
  const fresh = tokens.inputTokens - tokens.cachedTokens;
  const perMillion =
    fresh * prices.input +
    tokens.cachedTokens * prices.cachedInput +
    tokens.outputTokens * prices.output;
  return perMillion / 1e6;
}
