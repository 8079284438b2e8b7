/** US dollars per million tokens. */
export interface Prices {
  readonly input: number;
  readonly cachedInput: number;
  readonly output: number;
}

export interface Tokens {
  /** Cached ones included. */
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
  /** `ok`, or a `ModelFailure`. */
  readonly outcome: string;
}

/** One game's budget. Reserving before the call is what makes it hold across workers. */
export interface Ledger<Ticket = unknown> {
  /** Null when the budget cannot cover `maxUsd`. */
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
