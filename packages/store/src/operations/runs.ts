import { counterSchema, statementSchema, toneSchema } from '@golare/behavior/shapes';
import { LANGUAGES } from '@golare/game/shapes';
import { isObject } from '@golare/runtime';
import { z } from 'zod';
import type { CallFunction } from '../port.ts';
import { upgraded, upgradedUnparsed } from '../upgrades/upgrade.ts';
import { sceneSchema } from './analysis.ts';
import type { Effects } from './effects.ts';
import { modelCallSchema } from './spend.ts';
import { tipSchema } from './tips-and-names.ts';

const common = {
  v: z.literal(1),
  gameId: z.string(),
  /** The game's erasure count then. A run is not stored after a newer erasure. */
  erasures: z.number(),
};

const countRunSchema = z.object({
  ...common,
  kind: z.literal('count'),
  language: z.enum(LANGUAGES),
  roster: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      username: z.string().nullish(),
      nicknames: z.array(z.string()).readonly().optional(),
    }),
  ),
  /** Each line that it read, with its game hour and the ids of those that it was read beside. */
  lines: z.array(
    z.object({
      id: z.number(),
      hour: z.number(),
      before: z.array(z.number()),
      answered: z.number().optional(),
    }),
  ),
  /** What it added to the sums. The readings are stored with their lines. */
  counters: z.array(z.object({ userId: z.number(), round: z.number(), counter: counterSchema })),
});
export type CountRun = z.infer<typeof countRunSchema>;

/** A mark with the line's id stands in the place of each chat line. */
const promptSchema = z.object({ system: z.string(), user: z.string() });

const replySchema = z.object({
  /** Null if no words came. */
  text: z.string().nullable(),
  /** Why there was no usable reply. */
  failure: z.string().nullable(),
  /** The guard that refused it. */
  refusedBy: z.string().nullable(),
  /** It repeated some chat, which has been cut out of `text`. */
  masked: z.boolean(),
});
export type RecordedReply = z.infer<typeof replySchema>;

const wordingSchema = z.object({
  plan: upgradedUnparsed('plan'),
  /** With no model, this is what one would have been given. */
  prompt: promptSchema,
  /** Empty if there was no model. */
  replies: z.array(replySchema),
  /** The offline voice passed over a phrase because a player had written it. */
  avoidedQuote: z.boolean(),
});
export type RecordedWording = z.infer<typeof wordingSchema>;

const labelSchema = z.object({
  id: z.number(),
  tone: toneSchema,
  statements: z.array(statementSchema).readonly().nullable(),
});

const sceneRunSchema = z.object({
  ...common,
  kind: z.literal('scene'),
  at: z.number(),
  hasToneModel: z.boolean(),
  /** The game as the task saw it, without the words of its chat lines. */
  scene: sceneSchema,
  /** How many tips it saw. The scene has none once the game has ended. */
  tipCount: z.number(),
  wording: wordingSchema.nullable(),
  /** What the tone model was asked, and what it answered. */
  labelling: z.object({ prompt: promptSchema.nullable(), labels: z.array(labelSchema) }).nullable(),
  calls: z.array(modelCallSchema),
  /** Null if its handler failed. */
  effects: z.custom<Effects>(isObject).nullable(),
});
export type SceneRun = z.infer<typeof sceneRunSchema>;

/** What a task read of one game, and what it made of that. */
export type Run = CountRun | SceneRun;

const runSchema = upgraded('run', z.discriminatedUnion('kind', [countRunSchema, sceneRunSchema]));

const rowSchema = z
  .object({ run: runSchema, tips: z.array(tipSchema).nullable() })
  .transform(
    ({ run, tips }): Run =>
      run.kind === 'scene' ? { ...run, scene: { ...run.scene, tips: tips ?? [] } } : run,
  );

const recordedSchema = z.object({
  /** The stack trace of its last failure. */
  stack: z.string().nullable(),
  /** Empty if they have been erased, or cannot be read by this version. */
  runs: z.array(rowSchema).catch([]),
});
export type RecordedTask = z.infer<typeof recordedSchema>;

/** Gives a run as it is stored, with what must go at the game's end set apart. */
export function runRowOf(run: Run): object {
  const { gameId, erasures } = run;
  if (run.kind === 'count') return { gameId, erasures, run, readsChat: true };
  const { scene, labelling } = run;
  const lasting = { ...run, scene: { ...scene, tips: [] } };
  return { gameId, erasures, run: lasting, tips: scene.tips, readsChat: labelling !== null };
}

export interface RunStore {
  load(taskId: number): Promise<RecordedTask>;
}

export function runStore(call: CallFunction): RunStore {
  return { load: (id) => call('load_runs', { id }, recordedSchema) };
}
