import type OpenAI from 'openai';
import { zodResponseFormat } from 'openai/helpers/zod';
import type { z } from 'zod';

// Servers that call themselves compatible differ in which fields they take. This file knows how to
// ask each of them, `reply.ts` how to read them, and `failure.ts` what their errors mean.

export interface Prompt {
  /** This part is the same for every call of its kind, so that a provider can cache it. */
  readonly system: string;
  readonly user: string;
}

export interface CompletionRequest {
  readonly model: string;
  readonly prompt: Prompt;
  readonly maxTokens: number;
  readonly format?: { readonly name: string; readonly schema: z.ZodType };
}

/** How one model's server wants to be asked. A null leaves the field out. */
export interface Dialect {
  /** `unproven` is `max_completion_tokens`, until the server has refused or ignored either name. */
  readonly cap: 'unproven' | 'max_tokens' | 'max_completion_tokens';
  /** Left to itself, a reasoning model can spend the whole cap before its first word. */
  readonly effort: 'none' | 'low' | null;
  readonly store: false | null;
  readonly json: 'json_schema' | 'json_object' | null;
}

export const OPENAI_DIALECT: Dialect = {
  cap: 'unproven',
  effort: 'none',
  store: false,
  json: 'json_schema',
};

type Body = OpenAI.ChatCompletionCreateParamsNonStreaming;

export function bodyOf(
  { model, prompt, maxTokens, format }: CompletionRequest,
  dialect: Dialect,
): Body {
  const { cap, effort, store, json } = dialect;
  const strict = format && zodResponseFormat(format.schema, format.name);
  const system =
    strict && json !== 'json_schema'
      ? `${prompt.system}\n\nReply with only a JSON object of this schema: ${JSON.stringify(strict.json_schema.schema)}`
      : prompt.system;
  return {
    model,
    messages: [
      { role: 'system', content: system },
      { role: 'user', content: prompt.user.toWellFormed() },
    ],
    ...(cap === 'max_tokens' ? { max_tokens: maxTokens } : { max_completion_tokens: maxTokens }),
    ...(store !== null && { store }),
    ...(effort && { reasoning_effort: effort }),
    ...(strict && json && { response_format: json === 'json_schema' ? strict : { type: json } }),
  };
}

/** Gives up the fields that a refusal names. It gives null if none of them was sent. */
export function changeForRefusal(
  words: string,
  request: CompletionRequest,
  sent: Dialect,
): Partial<Dialect> | null {
  const names = (field: RegExp): boolean => field.test(words);
  const takesLow = sent.effort === 'none' && names(/\blow\b|\bmandatory\b/i);
  const change: Partial<Dialect> = {
    ...(sent.cap === 'unproven' && names(/max_completion_tokens/) && { cap: 'max_tokens' }),
    ...(sent.cap === 'max_tokens' && names(/\bmax_tokens/) && { cap: 'max_completion_tokens' }),
    ...(sent.effort && names(/reasoning|\bthink/i) && { effort: takesLow ? 'low' : null }),
    ...(sent.store !== null && names(/\bstore\b/) && { store: null }),
    ...(names(/response.?format|json.?(schema|object|mode)|structured output/i) &&
      looserJson(request, sent)),
  };
  return Object.keys(change).length > 0 ? change : null;
}

/** The next thing to try after a refusal that names no field, or null if nothing is left. */
export function guessChange(request: CompletionRequest, sent: Dialect): Partial<Dialect> | null {
  if (sent.cap === 'unproven' || sent.effort || sent.store !== null) {
    return { effort: null, store: null, ...(sent.cap === 'unproven' && { cap: 'max_tokens' }) };
  }
  return looserJson(request, sent);
}

function looserJson({ format }: CompletionRequest, { json }: Dialect): Partial<Dialect> | null {
  return format && json ? { json: json === 'json_schema' ? 'json_object' : null } : null;
}

/** What a reply shows of the server that wrote it. */
export interface ServerSigns {
  readonly fingerprint: string | null;
  /** The tokens that it wrote, thoughts included, as counted or else estimated. */
  readonly written: number;
}

/** Ollama, for one, takes `max_completion_tokens` without a word and reads only `max_tokens`. */
export function changeForReply(
  { fingerprint, written }: ServerSigns,
  request: CompletionRequest,
  sent: Dialect,
): Partial<Dialect> | null {
  const ignoresCap = fingerprint === 'fp_ollama' || written > request.maxTokens;
  return sent.cap === 'unproven' && ignoresCap ? { cap: 'max_tokens' } : null;
}
