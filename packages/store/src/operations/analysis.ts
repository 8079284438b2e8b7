import {
  behavioralHistorySchema,
  countedLineSchema,
  counterSchema,
  playerNotesSchema,
  readingSchema,
  statementSchema,
} from '@golare/behavior/shapes';
import { gameStateSchema, sideSchema } from '@golare/game/shapes';
import { z } from 'zod';
import type { CallFunction } from '../port.ts';
import { upgraded, upgradedUnparsed, versionOf } from '../upgrades/upgrade.ts';
import { personSchema, tipSchema } from './tips-and-names.ts';

const lineSchema = z.object({
  id: z.number(),
  userId: z.number(),
  round: z.number(),
  /** The game's phase key when the line was written. A line from before schema 2 has none. */
  phase: z.string().nullable(),
  at: z.number(),
  /** Empty if an edit left nothing worth keeping. */
  text: z.string(),
  replyTo: z.number().nullable(),
  /** Telegram's ids of this line, and of the one that it answers. */
  messageKey: z.string().nullable(),
  answersKey: z.string().nullable(),
  toBot: z.boolean(),
  /** For an edit, what its earlier words were counted as: `unknown` if they had left the ring. */
  replaces: z.union([countedLineSchema, z.literal('unknown')]).nullable(),
  mentions: z.array(z.number()),
  /** Null until the line is counted. */
  reading: readingSchema.nullable(),
  relabelled: z.boolean(),
});
export type StoredLine = z.infer<typeof lineSchema>;

const storedStatementSchema = statementSchema.extend({
  ...lineSchema.pick({ userId: true, round: true, phase: true, at: true }).shape,
  lineId: z.number(),
});
export type StoredStatement = z.infer<typeof storedStatementSchema>;

const chatSchema = z.object({
  gameId: z.string(),
  state: upgraded('gameState', gameStateSchema),
  people: z.array(personSchema),
  erasures: z.number(),
  lines: z.array(lineSchema),
  /** Other lines, that those in `lines` follow or answer. */
  contextLines: z.array(lineSchema).default([]),
});
/** Some lines of one game's chat, with what it takes to read them. */
export type StoredChat = z.infer<typeof chatSchema>;

const pastResultSchema = z.object({
  userId: z.number(),
  side: sideSchema,
  won: z.boolean(),
  jobs: z.array(z.number()),
  golade: z.array(z.number()),
});

// The story's keys, and plans, are parsed by the voice that wrote them.
export const sceneSchema = chatSchema.extend({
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
  statements: z.array(storedStatementSchema),
  /** Each player's last sign of life in each round. `userId` is null for someone anonymous. */
  signs: z.array(z.object({ userId: z.number().nullable(), round: z.number(), at: z.number() })),
  tips: z.array(tipSchema),
  /** The group's last three games before this one, newest first, from the record. */
  earlierGames: z.array(z.array(pastResultSchema)),
  /** When each round opened, and when a player took their seat back from a stand-in. */
  milestones: z.array(
    z.object({
      type: z.enum(['round_opened', 'seat_reclaimed']),
      userId: z.number().nullable(),
      at: z.number(),
    }),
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
  /** How many games ago the group last heard a line, by the line's fingerprint. */
  heardBefore: z.record(z.string(), z.number()),
  /** The input tokens that the tone model has had in this game. */
  toneTokens: z.number(),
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
