import {
  behavioralHistorySchema,
  counterSchema,
  playerNotesSchema,
  readingSchema,
} from '@golare/behavior/shapes';
import { gameStateSchema } from '@golare/game/shapes';
import { z } from 'zod';
import type { CallFunction } from '../port.ts';
import { upgraded, upgradedUnparsed, versionOf } from '../upgrades/upgrade.ts';

const lineSchema = z.object({
  id: z.number(),
  userId: z.number(),
  round: z.number(),
  at: z.number(),
  text: z.string(),
  replyTo: z.number().nullable(),
  mentions: z.array(z.number()),
  /** Null until the line is counted. */
  reading: readingSchema.nullable(),
  relabelled: z.boolean(),
});
export type StoredLine = z.infer<typeof lineSchema>;

const chatSchema = z.object({
  gameId: z.string(),
  state: upgraded('gameState', gameStateSchema),
  /** `heardSince` is null for someone who does not consent. */
  people: z.array(
    z.object({
      userId: z.number(),
      username: z.string().nullable(),
      heardSince: z.number().nullable(),
    }),
  ),
  erasures: z.number(),
  lines: z.array(lineSchema),
});
/** Some lines of one game's chat, with what it takes to read them. */
export type StoredChat = z.infer<typeof chatSchema>;

// The story's keys, and plans, are parsed by the voice that wrote them.
const sceneSchema = chatSchema.extend({
  context: upgraded(
    'guzmanContext',
    z.looseObject({
      v: z.literal(1),
      playerNotes: playerNotesSchema.optional(),
      behavioralHistory: behavioralHistorySchema.optional(),
    }),
  ),
  seed: z.string(),
  hearing: z.boolean(),
  unheardRounds: z.array(z.number()),
  counters: z.array(
    upgraded(
      'counter',
      z.object({
        v: z.literal(versionOf('counter')),
        userId: z.number(),
        round: z.number(),
        counter: counterSchema,
      }),
    ),
  ),
  whispers: z.array(
    z.object({
      key: z.string(),
      userId: z.number(),
      round: z.number(),
      plan: upgradedUnparsed('plan'),
      text: z.string().nullable(),
      delivered: z.boolean(),
    }),
  ),
  remarks: z.array(z.object({ key: z.string(), plan: upgradedUnparsed('plan'), at: z.number() })),
  usedLines: z.array(z.string()),
});
export type StoredScene = z.infer<typeof sceneSchema>;

export interface AnalysisStore {
  /** Those of the lines that are still stored. */
  loadLines(ids: readonly number[]): Promise<StoredChat[]>;
  loadScene(gameId: string): Promise<StoredScene | null>;
}

export function analysisStore(call: CallFunction): AnalysisStore {
  return {
    loadLines: (ids) => call('load_lines', { ids }, z.array(chatSchema)),
    loadScene: (gameId) => call('load_scene', { gameId }, sceneSchema.nullable()),
  };
}
