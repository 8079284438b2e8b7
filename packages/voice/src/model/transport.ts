import type OpenAI from 'openai';
import { zodResponseFormat } from 'openai/helpers/zod';
import { z } from 'zod';
import { classifyError, refusesReasoningEffort, type ServiceFailure } from './failure.ts';
import type { Tokens } from './ledger.ts';

export interface Prompt {
  /** This part is the same for every call of its kind, so that a provider can cache it. */
  readonly system: string;
  readonly user: string;
}

export interface Request {
  readonly model: string;
  readonly prompt: Prompt;
  readonly maxTokens: number;
  readonly format?: { readonly name: string; readonly schema: z.ZodType };
}

export type Exchange = { readonly tokens?: Tokens } & (
  | { readonly outcome: 'ok'; readonly content: string }
  | { readonly outcome: ServiceFailure | 'refusal' | 'cut_off' | 'malformed' | 'aborted' }
);

const count = z.int().nonnegative();

/** The parts of a reply that are read. Most are optional, since compatible servers omit them. */
const completionSchema = z.object({
  choices: z.array(
    z.object({
      finish_reason: z.string().nullish(),
      message: z.object({ content: z.string().nullish(), refusal: z.string().nullish() }),
    }),
  ),
  usage: z
    .object({
      prompt_tokens: count,
      completion_tokens: count,
      prompt_tokens_details: z.object({ cached_tokens: count.nullish() }).nullish(),
    })
    .nullish(),
});

export type Transport = (request: Request, signal: AbortSignal) => Promise<Exchange>;

/** Creates a function that makes one Chat Completions call and never throws. */
export function createTransport(openai: OpenAI): Transport {
  const withoutEffort = new Set<string>();

  return async function send(request, signal) {
    const { model, prompt, format } = request;
    const setsEffort = !withoutEffort.has(model);
    try {
      const body = await openai.chat.completions.create(
        {
          model,
          messages: [
            { role: 'system', content: prompt.system },
            { role: 'user', content: prompt.user.toWellFormed() },
          ],
          max_completion_tokens: request.maxTokens,
          store: false,
          // Left to itself, a reasoning model can spend the whole cap before its first word.
          ...(setsEffort && { reasoning_effort: 'none' }),
          ...(format && { response_format: zodResponseFormat(format.schema, format.name) }),
        },
        { signal },
      );
      return readCompletion(body);
    } catch (error) {
      if (signal.aborted) return { outcome: 'aborted' };
      if (!setsEffort || !refusesReasoningEffort(error)) return { outcome: classifyError(error) };
      withoutEffort.add(model);
      return send(request, signal);
    }
  };
}

function readCompletion(body: unknown): Exchange {
  const { choices, usage } = completionSchema.safeParse(body).data ?? {};
  const choice = choices?.[0];
  if (!choice) return { outcome: 'malformed' };
  const cached = usage?.prompt_tokens_details?.cached_tokens ?? 0;
  const tokens = usage
    ? {
        inputTokens: usage.prompt_tokens,
        cachedTokens: Math.min(cached, usage.prompt_tokens),
        outputTokens: usage.completion_tokens,
      }
    : undefined;
  if (choice.message.refusal || choice.finish_reason === 'content_filter') {
    return { outcome: 'refusal', tokens };
  }
  if (choice.finish_reason === 'length') return { outcome: 'cut_off', tokens };
  return { outcome: 'ok', content: choice.message.content ?? '', tokens };
}
