import { type Tone, toneSchema } from '@golare/behavior/shapes';
import type { Language } from '@golare/game';
import OpenAI from 'openai';
import { z } from 'zod';
import { loadPromptFiles, type PromptFiles } from '../prompts/files.ts';
import { tonePrompt } from '../prompts/tone-prompt.ts';
import { createBreaker, type Log } from './breaker.ts';
import { classifyError, type ServiceFailure } from './failure.ts';
import type { Prices } from './ledger.ts';
import { type Answer, type CallOptions, type ModelRequest, meteredCall } from './metered-call.ts';
import { createTransport } from './transport.ts';

export interface ModelClientOptions {
  readonly apiKey: string;
  readonly baseUrl: string;
  readonly model: string;
  readonly toneModel?: string | undefined;
  readonly prices: Prices;
  readonly log: Log;
  /** The clock that deadlines and the breaker's pauses are read on. */
  readonly now?: () => number;
  readonly timeoutMs?: number;
}

export interface ToneBatch {
  readonly language: Language;
  readonly lines: readonly { readonly id: number; readonly text: string }[];
}

export type ModelDescription =
  | { readonly exists: true; readonly shutdownDate: string | null }
  /** `retired` means that the provider knows no such model; any other failure, that it did not say. */
  | { readonly exists: false; readonly failure: ServiceFailure };

export interface ModelClient {
  readonly prompts: PromptFiles;
  /** Asks the writing model. A failure is a value; only the ledger can make it throw. */
  write<T>(call: Omit<ModelRequest<T>, 'model'>, options: CallOptions): Promise<Answer<T>>;
  /**
   * Asks the tone model for tones by line id. The map is empty on failure or with no such model.
   */
  relabelTones(batch: ToneBatch, options: CallOptions): Promise<Map<number, Tone>>;
  describeModel(model?: string): Promise<ModelDescription>;
}

const TIMEOUT_MS = 12_000;
const TOKENS_PER_LABEL = 16;

const labelsSchema = z.object({ labels: z.array(z.object({ n: z.int(), tone: toneSchema })) });
const modelRecordSchema = z.object({ shutdown_date: z.string().nullable() });

export function createModelClient(options: ModelClientOptions): ModelClient {
  const { apiKey, baseUrl, prices, log, now = Date.now, timeoutMs = TIMEOUT_MS } = options;
  // The SDK would retry a spent quota, and its debug log would hold chat text.
  const openai = new OpenAI({ apiKey, baseURL: baseUrl, maxRetries: 0, logLevel: 'off' });
  const breaker = createBreaker({ now, log });
  const parts = { send: createTransport(openai), breaker, prices, timeoutMs, now };
  const prompts = loadPromptFiles();

  return {
    prompts,
    write: (call, limits) => meteredCall(parts, { ...call, model: options.model }, limits),

    async relabelTones(batch, limits) {
      if (!options.toneModel || batch.lines.length === 0) return new Map();
      const answer = await meteredCall(parts, toneCall(batch, options.toneModel, prompts), limits);
      return 'value' in answer ? answer.value : new Map();
    },

    async describeModel(model = options.model) {
      try {
        const record = await openai.models.retrieve(model, { timeout: timeoutMs });
        const shutdownDate = modelRecordSchema.safeParse(record).data?.shutdown_date ?? null;
        return { exists: true, shutdownDate };
      } catch (error) {
        return { exists: false, failure: classifyError(error) };
      }
    },
  };
}

function toneCall(
  batch: ToneBatch,
  model: string,
  prompts: PromptFiles,
): ModelRequest<Map<number, Tone>> {
  const { language, lines } = batch;
  return {
    purpose: 'tone',
    model,
    prompt: tonePrompt(prompts[language], lines),
    maxTokens: TOKENS_PER_LABEL * (lines.length + 1),
    format: { name: 'tones', schema: labelsSchema },
    read(content) {
      const labels = readJson(content, labelsSchema)?.labels.flatMap(({ n, tone }) => {
        const line = lines[n - 1];
        return line ? [[line.id, tone] as const] : [];
      });
      return labels && new Map(labels);
    },
  };
}

/** Parses JSON of the schema's shape, and gives undefined for anything else. */
export function readJson<T>(content: string, schema: z.ZodType<T>): T | undefined {
  try {
    return schema.safeParse(JSON.parse(content)).data;
  } catch {
    return undefined;
  }
}
