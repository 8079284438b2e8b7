import { z } from 'zod';

/** The part of JSON Schema that structured output accepts. */
export interface JsonSchema {
  readonly type?: string | readonly string[];
  readonly properties?: Readonly<Record<string, JsonSchema>>;
  readonly required?: readonly string[];
  readonly additionalProperties?: unknown;
  readonly items?: JsonSchema;
  readonly minItems?: number;
  readonly minimum?: number;
  readonly anyOf?: readonly JsonSchema[];
  readonly enum?: readonly unknown[];
}

const schemaFormat = z.strictObject({
  type: z.literal('json_schema'),
  json_schema: z.strictObject({
    name: z.string().regex(/^[\w-]{1,64}$/),
    strict: z.boolean().optional(),
    schema: z.custom<JsonSchema>((value) => typeof value === 'object' && value !== null),
  }),
});

const objectFormat = z.strictObject({
  type: z.literal('json_object'),
  json_schema: z.undefined().optional(),
});

const chatRequest = z.strictObject({
  model: z.string(),
  messages: z
    .array(
      z.strictObject({
        role: z.enum(['system', 'developer', 'user', 'assistant']),
        content: z.string().refine((text) => text.isWellFormed(), 'holds a lone surrogate'),
      }),
    )
    .min(1),
  max_completion_tokens: z.int().positive().optional(),
  max_tokens: z.int().positive().optional(),
  reasoning_effort: z.enum(['none', 'minimal', 'low', 'medium', 'high']).optional(),
  response_format: z.discriminatedUnion('type', [schemaFormat, objectFormat]).optional(),
  store: z.boolean().optional(),
  stream: z.literal(false).optional(),
});

export type ChatRequest = z.infer<typeof chatRequest>;

/** An error as the API reports it. */
export interface OpenAiError {
  readonly status: number;
  readonly message: string;
  readonly code?: string;
  readonly param?: string;
  /** The whole body, for a server that does not use OpenAI's shape. */
  readonly body?: object;
}

export function unsupportedParameter(param: string): OpenAiError {
  return {
    status: 400,
    message: `Unsupported parameter: '${param}' is not supported with this model.`,
    code: 'unsupported_parameter',
    param,
  };
}

/** Accepts the fields that some server takes. `temperature` is refused, as by a reasoning model. */
export function checkChatRequest(body: unknown): ChatRequest | OpenAiError {
  const parsed = chatRequest.safeParse(body);
  if (!parsed.success) return describeIssue(parsed.error.issues[0]);
  const { messages, response_format } = parsed.data;
  if (
    response_format?.type === 'json_object' &&
    !messages.some(({ content }) => /json/i.test(content))
  ) {
    return { status: 400, message: "'messages' must contain the word 'json'.", param: 'messages' };
  }
  const format = parsed.data.response_format?.json_schema;
  const problem = format?.strict ? strictRootProblem(format.schema) : undefined;
  if (problem === undefined) return parsed.data;
  return {
    status: 400,
    message: `Invalid schema for response_format '${format?.name}': ${problem}`,
    param: 'response_format',
  };
}

function describeIssue(issue: z.core.$ZodIssue | undefined): OpenAiError {
  if (issue?.code === 'unrecognized_keys') return unsupportedParameter(issue.keys.join(', '));
  const param = issue?.path.join('.') ?? '';
  return { status: 400, message: `Invalid value for '${param}': ${issue?.message}`, param };
}

function strictRootProblem(schema: JsonSchema): string | undefined {
  return schema.type === 'object' ? strictProblem(schema) : "the root must be of type 'object'.";
}

function strictProblem(schema: JsonSchema): string | undefined {
  const properties = Object.entries(schema.properties ?? {});
  if (schema.type === 'object' && schema.additionalProperties !== false) {
    return "'additionalProperties' is required to be supplied and to be false.";
  }
  const optional = properties.find(([name]) => !schema.required?.includes(name));
  if (optional) return `'required' must include every key in properties. Missing '${optional[0]}'.`;
  return [...properties.map(([, child]) => child), ...(schema.anyOf ?? []), schema.items]
    .map((child) => child && strictProblem(child))
    .find((problem) => problem !== undefined);
}
