import { sideSchema } from '@golare/game/shapes';
import { z } from 'zod';
import { count, word } from './fields.ts';

export const MAX_ROWS = 30;

/** Every word in the picture, as plain text (not HTML) in the group's language. */
const wordsSchema = z.object({
  title: word,
  headline: word,
  subtitle: z.string(),
  wins: word,
  games: word,
  sides: z.record(sideSchema, word),
  /** Explains the figures of the sides. */
  key: word,
});

const winCountSchema = z.object({ games: count, wins: count });

const rowSchema = winCountSchema.extend({
  rank: count,
  name: z.string(),
  /** The line under the name. It may be empty. */
  note: z.string(),
  sides: z.record(sideSchema, winCountSchema),
});

/** A season's table, in the order that it is shown. `won` counts each side's games. */
export const seasonSchema = z.object({
  words: wordsSchema,
  won: z.record(sideSchema, count),
  rows: z.array(rowSchema).min(1).max(MAX_ROWS),
});

export type SeasonTable = z.infer<typeof seasonSchema>;
export type SeasonRow = z.infer<typeof rowSchema>;
