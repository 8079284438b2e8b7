import { z } from 'zod';

export { LANGUAGES, type Language } from '@golare/game/languages';

export const toneSchema = z.enum(['anklagande', 'defensiv', 'kaotisk', 'neutral']);
export type Tone = z.infer<typeof toneSchema>;
export const TONES = toneSchema.options;

export const anomalyKindSchema = z.enum([
  'plötsligt tyst',
  'aggressionstopp',
  'plötsligt aktiv',
  'blir tystare',
]);
export type AnomalyKind = z.infer<typeof anomalyKindSchema>;

/** What one chat line says, without its words. */
export const readingSchema = z.object({
  tone: toneSchema,
  /** The accused player. Only an accusing line has one. */
  target: z.string().nullable(),
  /** Who the accused would be, kept so that a corrected tone needs no second reading. */
  subject: z.string().nullable(),
  /** Everyone the line names or answers: 2 for a tag or a reply, 1 for a bare name. */
  mentions: z.array(z.object({ id: z.string(), weight: z.number() })),
});
export type Reading = z.infer<typeof readingSchema>;

const tallySchema = z.record(z.string(), z.number());
export type Tally = z.infer<typeof tallySchema>;

/**
 * One player's round, with no text. Two counters merge by adding every leaf, in any order,
 * except that `firstAt` keeps the least and `lastAt` the greatest.
 */
export const counterSchema = z.object({
  messages: z.number(),
  characters: z.number(),
  exclamations: z.number(),
  questions: z.number(),
  tones: z.record(toneSchema, z.number()),
  /** Messages by quarter of a game hour into the day, "0" to "48". */
  quarters: tallySchema,
  /** The next three are keyed by the other player's id. */
  accuses: tallySchema,
  mentions: tallySchema,
  mentionWeights: tallySchema,
  firstAt: z.number().optional(),
  lastAt: z.number().optional(),
});
export type Counter = z.infer<typeof counterSchema>;

const roundRecordSchema = z.object({
  round: z.number(),
  messages: z.number(),
  accusing: z.number(),
  anomalies: z.array(anomalyKindSchema),
});
export type RoundRecord = z.infer<typeof roundRecordSchema>;

/** Each player's finished rounds, oldest first, by player id. */
export const behavioralHistorySchema = z.record(z.string(), z.array(roundRecordSchema));
export type BehavioralHistory = z.infer<typeof behavioralHistorySchema>;

/** One rendered note by player id. Notes are for prompts; code reads profiles instead. */
export const playerNotesSchema = z.record(z.string(), z.string());
export type PlayerNotes = z.infer<typeof playerNotesSchema>;

export interface Person {
  id: string;
  name: string;
  /** With or without the leading @. */
  username?: string | null | undefined;
}

export interface ChatLine {
  from: string;
  text: string;
  /** The player whose message this one answers. */
  replyTo?: string | null | undefined;
  /** Players that Telegram marked as mentioned. */
  mentions?: readonly string[] | undefined;
}
