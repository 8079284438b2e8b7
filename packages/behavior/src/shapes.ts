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

export const statementKindSchema = z.enum([
  'accuses',
  'vouches',
  'claims_role',
  'reports_spaning',
  'promises_vote',
  'wants_on_team',
  'wants_off_team',
  'says_away',
]);
export type StatementKind = z.infer<typeof statementKindSchema>;

/** Something that a line's writer says in their own name. It holds no words. */
export const statementSchema = z.object({
  kind: statementKindSchema,
  /** The player whom it is about. A role claim, a promise and an absence are about nobody. */
  about: z.string().nullable(),
  /** The role claimed, the Spaning's answer or the vote promised. Other kinds have none. */
  value: z.enum(['akta', 'golare', 'hogra_hand', 'clean', 'ja', 'nej']).nullable(),
});
export type Statement = z.infer<typeof statementSchema>;

/** What one chat line says, without its words. */
export const readingSchema = z.object({
  tone: toneSchema,
  /** The accused player. Only an accusing line has one. */
  target: z.string().nullable(),
  /** Who the accused would be, kept so that a corrected tone needs no second reading. */
  subject: z.string().nullable(),
  /** Everyone the line names or answers: 2 for a tag or a reply, 1 for a bare name. */
  mentions: z.array(z.object({ id: z.string(), weight: z.number() })),
  statements: z.array(statementSchema).default([]),
  /** The line speaks to Guzman, by his name or as an answer to him. */
  toGuzman: z.boolean().default(false),
});
export type Reading = z.infer<typeof readingSchema>;

/** What a counter keeps of one line. It is enough to take the line back when it is edited. */
export const countedLineSchema = z.object({
  characters: z.number(),
  exclamations: z.number(),
  questions: z.number(),
  reading: readingSchema,
});
export type CountedLine = z.infer<typeof countedLineSchema>;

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

export interface RosterEntry {
  id: string;
  name: string;
  /** With or without the leading @. */
  username?: string | null | undefined;
  /** What they have said that they are called. */
  nicknames?: readonly string[] | undefined;
}

export interface ChatLine {
  from: string;
  text: string;
  /** The player whose message this one answers. */
  replyTo?: string | null | undefined;
  /** Players that Telegram marked as mentioned. */
  mentions?: readonly string[] | undefined;
  /** When it was written, in epoch milliseconds. */
  at?: number | undefined;
  /** It answers or tags the bot. */
  toBot?: boolean | undefined;
}

/** The lines around one that is read. Their own context is not needed. */
export interface LineContext {
  /** The table's latest lines, oldest first. Only the last `CONTEXT_LINES` are looked at. */
  before?: readonly ChatLine[] | undefined;
  /** The line that it answers, if that is still known. */
  answered?: ChatLine | undefined;
}

export const CONTEXT_LINES = 3;
