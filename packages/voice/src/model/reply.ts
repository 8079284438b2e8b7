import { z } from 'zod';
import type { ServerSigns } from './dialect.ts';
import type { BadReply } from './failure.ts';
import type { Tokens } from './ledger.ts';

export type Reply = { readonly tokens?: Tokens; readonly signs: ServerSigns } & (
  | { readonly outcome: 'ok'; readonly content: string }
  | { readonly outcome: BadReply }
);

const count = z.int().nonnegative();
const partsSchema = z.array(z.object({ type: z.string(), text: z.string().optional() }));

/** The parts of a reply that are read. Most are optional, since compatible servers omit them. */
const completionSchema = z.object({
  system_fingerprint: z.string().nullish(),
  choices: z.array(
    z.object({
      finish_reason: z.string().nullish(),
      message: z.object({
        content: z.union([z.string(), partsSchema]).nullish(),
        refusal: z.string().nullish(),
      }),
    }),
  ),
  usage: z
    .object({
      prompt_tokens: count,
      completion_tokens: count,
      prompt_tokens_details: z.object({ cached_tokens: count.nullish() }).nullish(),
    })
    .nullish()
    .catch(null),
});
type Completion = z.infer<typeof completionSchema>;

const UP_TO_LAST_THOUGHT = /^.*<\/think(?:ing)?>/is;
const OPEN_THOUGHT = /<think(?:ing)?>/i;
const FENCED = /^```(?:[a-z]*[ \t]*\r?\n)?(.*)```$/is;
/** Few tokens are longer, so a count that is estimated with this is too low if anything. */
const CHARACTERS_PER_TOKEN = 6;

/** Reads a completion, without the model's thoughts. Any other body gives null. */
export function readReply(body: unknown): Reply | null {
  const completion = completionSchema.safeParse(body).data;
  if (!completion) return null;
  const [choice] = completion.choices;
  const whole = textOf(choice?.message.content ?? '');
  const tokens = tokensOf(completion);
  const written = tokens?.outputTokens ?? whole.length / CHARACTERS_PER_TOKEN;
  const seen = { tokens, signs: { fingerprint: completion.system_fingerprint ?? null, written } };
  if (!choice) return tokens ? { ...seen, outcome: 'malformed' } : null;
  if (choice.message.refusal || choice.finish_reason === 'content_filter') {
    return { ...seen, outcome: 'refusal' };
  }
  // A chat template may have written the opening tag itself, so that only the closing one comes.
  const answer = whole.replace(UP_TO_LAST_THOUGHT, '').trim();
  if (choice.finish_reason === 'length' || OPEN_THOUGHT.test(answer)) {
    return { ...seen, outcome: 'cut_off' };
  }
  return { ...seen, outcome: 'ok', content: FENCED.exec(answer)?.[1]?.trim() ?? answer };
}

function textOf(content: string | z.infer<typeof partsSchema>): string {
  if (typeof content === 'string') return content;
  return content.map(({ type, text = '' }) => (type === 'text' ? text : '')).join('');
}

function tokensOf({ usage }: Completion): Tokens | undefined {
  if (!usage) return undefined;
  return {
    inputTokens: usage.prompt_tokens,
    cachedTokens: Math.min(usage.prompt_tokens_details?.cached_tokens ?? 0, usage.prompt_tokens),
    outputTokens: usage.completion_tokens,
  };
}

/** Cuts a JSON object out of the words that a model without structured output puts around it. */
export function jsonIn(content: string): string {
  return content.slice(Math.max(content.indexOf('{'), 0), content.lastIndexOf('}') + 1);
}

/** Parses JSON of the schema's shape, and gives undefined for anything else. */
export function readJson<T>(content: string, schema: z.ZodType<T>): T | undefined {
  try {
    return schema.safeParse(JSON.parse(content)).data;
  } catch {
    return undefined;
  }
}
