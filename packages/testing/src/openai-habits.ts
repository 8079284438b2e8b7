import { type OpenAiError, unsupportedParameter } from './openai-request.ts';

/** The ways in which a compatible server, such as Ollama, llama.cpp or a router, is unlike OpenAI. */
export interface OpenAiHabits {
  /** Fields that it refuses. `json_schema` and `json_object` stand for those response formats. */
  readonly refuses?: readonly string[];
  /** How it words that: in OpenAI's shape, as a bare validation report, or naming no field. */
  readonly refusalStyle?: 'openai' | 'detail' | 'vague';
  /** It refuses `reasoning_effort: "none"`, and takes `"low"`. */
  readonly mustReason?: boolean;
  /** It takes either name for the cap, and cuts its replies only at `max_tokens`. */
  readonly readsOnlyMaxTokens?: boolean;
  /** `THOUGHTS` come before each answer, between both tags or ended by the closing one alone. */
  readonly thinks?: 'tagged' | 'closing tag';
  /** It puts JSON in a code fence. */
  readonly fencesJson?: boolean;
  /** It lists its models, but has no route for one model's record. */
  readonly listsOnly?: boolean;
  /** It sends errors from the model with status 200. */
  readonly errorsIn200?: boolean;
  /** Its replies' `system_fingerprint`, by which Ollama can be told. */
  readonly fingerprint?: string;
}

/** OpenAI's current models take only `max_completion_tokens`. */
export const OPENAI_HABITS: OpenAiHabits = { refuses: ['max_tokens'] };

export const THOUGHTS = 'Okay, the user wants {gossip}. Let me think about who is lying.';

/** Errors as routers and content filters report them. */
export const NO_CREDIT: OpenAiError = { status: 402, message: 'Payment required.' };
export const CONTENT_FILTER: OpenAiError = {
  status: 400,
  message: 'The response was filtered due to the prompt triggering the content management policy.',
  code: 'content_filter',
  param: 'prompt',
};

interface Fields {
  readonly reasoning_effort?: string;
  readonly response_format?: { readonly type: string };
}

/** Gives the first field of a request that these habits refuse, as the server would report it. */
export function refusalOf(request: Fields, habits: OpenAiHabits): OpenAiError | undefined {
  if (habits.mustReason && request.reasoning_effort === 'none') {
    const message = "Unsupported value: 'none'. Supported values are: 'low', 'medium' and 'high'.";
    return { status: 400, message, code: 'unsupported_value', param: 'reasoning_effort' };
  }
  const field = habits.refuses?.find(
    (name) => name in request || name === request.response_format?.type,
  );
  if (field === undefined) return undefined;
  if (habits.refusalStyle === 'vague') return { status: 400, message: 'Invalid request.' };
  if (habits.refusalStyle !== 'detail') return unsupportedParameter(field);
  const message = 'Extra inputs are not permitted';
  return { status: 422, message, body: { detail: [{ loc: ['body', field], msg: message }] } };
}

/** Wraps an answer as a model with these habits writes it. */
export function wrapAnswer(answer: string, isJson: boolean, habits: OpenAiHabits): string {
  const fenced = isJson && habits.fencesJson ? `\`\`\`json\n${answer}\n\`\`\`` : answer;
  if (!habits.thinks) return fenced;
  return `${habits.thinks === 'tagged' ? '<think>\n' : ''}${THOUGHTS}\n</think>\n\n${fenced}`;
}
