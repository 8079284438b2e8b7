import type { ChatRequest, JsonSchema, OpenAiError } from './openai-request.ts';

/** What the server does with one request. Any of them can come late: by `delayMs`, or `after` something. */
export type OpenAiReply = { readonly delayMs?: number; readonly after?: Promise<unknown> } & (
  | { readonly kind: 'default' }
  /** The whole content, as it is: also the way to send broken JSON. */
  | { readonly kind: 'raw'; readonly content: string }
  /** Prose, put into every free string of the schema when the request has one. */
  | { readonly kind: 'say'; readonly text: string }
  | { readonly kind: 'refusal' }
  | { readonly kind: 'length' }
  | { readonly kind: 'quota' }
  | { readonly kind: 'error'; readonly failure: OpenAiError }
  | { readonly kind: 'hang' }
);

const OPENERS = [
  'Lyssna nu, bre.',
  'Jag har gått runt torget och tänkt.',
  'Det blåser kallt i porten.',
  'Min mage har sagt sitt.',
  'Kom närmare, len.',
];

const MUSINGS = [
  'Någon vid bordet ler lite för brett.',
  'Folk viskar när jag vänder ryggen till.',
  'Det är något som skaver i familjen.',
  'Vissa nickar fortare än de tänker.',
  'Jag ser vem som tittar mot dörren.',
  'Tystnaden låter annorlunda än förut.',
  'Alla är trogna tills notan kommer.',
];

/** Harmless Swedish prose that differs from one call to the next. */
export function sampleProse(serial: number): string {
  return `${OPENERS[serial % OPENERS.length]} ${MUSINGS[serial % MUSINGS.length]}`;
}

/** The schema that a request asks for, as structured output or on the last line of its instructions. */
export function schemaOf({ response_format, messages }: ChatRequest): JsonSchema | undefined {
  const described = /\{"\$schema".*\}$|\{"type":"object".*\}$/.exec(messages[0]?.content ?? '');
  return response_format?.json_schema?.schema ?? (described ? JSON.parse(described[0]) : undefined);
}

/** Puts `text` into the shape that the request asks for. */
export function contentFor(request: ChatRequest, text: string): string {
  const schema = schemaOf(request);
  return schema ? JSON.stringify(fill(schema, text)) : text;
}

function fill(schema: JsonSchema, text: string): unknown {
  if (schema.enum) return schema.enum[0];
  if (schema.anyOf?.[0]) return fill(schema.anyOf[0], text);
  switch (schema.type) {
    case 'object':
      return Object.fromEntries(
        Object.entries(schema.properties ?? {}).map(([name, child]) => [name, fill(child, text)]),
      );
    case 'array':
      return Array.from({ length: schema.minItems ?? 0 }, () => fill(schema.items ?? {}, text));
    case 'integer':
    case 'number':
      return Math.max(schema.minimum ?? 0, 0);
    case 'boolean':
      return false;
    default:
      return text;
  }
}
