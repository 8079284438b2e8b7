import { type Statement, statementSchema, type Tone, toneSchema } from '@golare/behavior/shapes';
import { z } from 'zod';
import type { TonePrompt } from '../prompts/tone-prompt.ts';
import type { ModelRequest } from './metered-call.ts';
import { readJson } from './reply.ts';

/** What the tone model makes of one line. */
export interface LineLabel {
  readonly tone: Tone;
  /** These are about names, and unchecked. Null if the model gave nothing usable for them. */
  readonly statements: readonly Statement[] | null;
}

/** Enough for a statement in every line. */
const TOKENS_PER_LABEL = 40;

const labelSchema = z.object({
  n: z.int(),
  tone: toneSchema,
  statements: z.array(statementSchema),
});
const askedSchema = z.object({ labels: z.array(labelSchema) });
/** Not every server holds its model to the schema, and one bad statement must not cost the batch. */
const acceptedSchema = z.object({
  labels: z.array(
    labelSchema.extend({ statements: labelSchema.shape.statements.nullable().catch(null) }),
  ),
});

/** The call that labels a batch of lines. Its answer is by line id. */
export function toneCall(
  { prompt, asked }: TonePrompt,
  model: string,
): ModelRequest<Map<number, LineLabel>> {
  return {
    purpose: 'tone',
    model,
    prompt,
    maxTokens: TOKENS_PER_LABEL * (asked.length + 2),
    format: { name: 'tones', schema: askedSchema },
    read(content) {
      const labels = readJson(content, acceptedSchema)?.labels.flatMap(({ n, ...label }) => {
        const id = asked[n - 1];
        return id === undefined ? [] : [[id, label] as const];
      });
      return labels && new Map(labels);
    },
  };
}
