import { loadPromptFiles, type PromptFiles } from '../prompts/files.ts';
import { type ToneBatch, tonePrompt } from '../prompts/tone-prompt.ts';
import { createBreaker, type Log } from './breaker.ts';
import { describeModel, type ModelDescription } from './describe-model.ts';
import type { Prices } from './ledger.ts';
import {
  type Answer,
  type ModelCallOptions,
  type ModelRequest,
  meteredCall,
} from './metered-call.ts';
import { createReplyWatch } from './reply-watch.ts';
import { type LineLabel, toneCall } from './tone-call.ts';
import { CompatibleOpenAi, createTransport } from './transport.ts';

export interface ModelClientOptions {
  readonly apiKey: string;
  readonly baseUrl: string;
  readonly model: string;
  readonly toneModel?: string | undefined;
  readonly prices: Prices;
  readonly log: Log;
  /** The clock that deadlines are read on. */
  readonly now?: () => number;
  /** The clock that latencies and the breaker's pauses are measured on. */
  readonly monotonic?: () => number;
  readonly fetch?: typeof fetch;
  readonly timeoutMs?: number;
}

export interface ModelClient {
  readonly prompts: PromptFiles;
  /** Asks the writing model. A failure is a value; only the ledger can make it throw. */
  write<T>(call: Omit<ModelRequest<T>, 'model'>, options: ModelCallOptions): Promise<Answer<T>>;
  /** Asks the tone model for labels by line id. The map is empty on failure or with no such model. */
  labelLines(batch: ToneBatch, options: ModelCallOptions): Promise<Map<number, LineLabel>>;
  /** Tells that a guard refused what the writing model wrote, so that a habit of that is logged. */
  noteRejection(guard: string): void;
  describeModel(model?: string): Promise<ModelDescription>;
}

const TIMEOUT_MS = 12_000;

export function createModelClient(options: ModelClientOptions): ModelClient {
  const { apiKey, baseUrl, prices, log, now = Date.now, timeoutMs = TIMEOUT_MS } = options;
  const { fetch, monotonic = () => performance.now() } = options;
  // The SDK would retry a spent quota, and its debug log would hold chat text.
  const openai = new CompatibleOpenAi({
    apiKey,
    baseURL: baseUrl,
    fetch,
    maxRetries: 0,
    logLevel: 'off',
  });
  const breaker = createBreaker({ now: monotonic, log });
  const replies = createReplyWatch(log);
  const parts = {
    send: createTransport(openai),
    breaker,
    replies,
    prices,
    timeoutMs,
    now,
    monotonic,
  };
  const prompts = loadPromptFiles();

  return {
    prompts,
    write: (call, limits) => meteredCall(parts, { ...call, model: options.model }, limits),

    async labelLines(batch, limits) {
      const prompt = tonePrompt(prompts[batch.language], batch);
      if (!options.toneModel || !prompt) return new Map();
      const answer = await meteredCall(parts, toneCall(prompt, options.toneModel), limits);
      return 'value' in answer ? answer.value : new Map();
    },

    noteRejection: (guard) => replies.rejected(options.model, guard),
    describeModel: (model = options.model) =>
      describeModel(openai, model, AbortSignal.timeout(timeoutMs)),
  };
}
