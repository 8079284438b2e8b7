import { type OwnRecord, type Season, sideSchema, titleIdSchema } from '@golare/game/shapes';
import { z } from 'zod';
import type { CallFunction } from '../port.ts';
import { nothing } from './nothing.ts';

const winCountSchema = z.object({ games: z.number(), wins: z.number() });
const namedSchema = winCountSchema.extend({ name: z.string() });
const totalsSchema = namedSchema.extend({
  sides: z.record(sideSchema, winCountSchema),
  titles: z.array(z.object({ id: titleIdSchema, times: z.number() })),
});

const seasonSchema = z.object({
  number: z.number(),
  current: z.number(),
  won: z.record(sideSchema, z.number()),
  players: z.array(totalsSchema),
});

const ownRecordSchema = totalsSchema.extend({
  chatId: z.number(),
  title: z.string().nullable(),
  partners: z.array(namedSchema),
});

/** The results of finished games. They are written by the commit that ends a game. */
export interface RecordStore {
  /** The current season, unless another is named. */
  season(chatId: number, number?: number): Promise<Season>;
  /** Begins the next season. It does nothing unless `number` is the current one and has a game. */
  closeSeason(chatId: number, number: number): Promise<void>;
  /** One entry for each group in which they have a result. */
  own(userId: number): Promise<OwnRecord[]>;
  /** A yes keeps their results in a group past the 30 days. A no erases them, and stores no more. */
  answer(answer: { chatId: number; userId: number; keep: boolean }): Promise<void>;
  rename(userId: number, name: string): Promise<void>;
}

export function recordStore(call: CallFunction): RecordStore {
  return {
    season: (chatId, number) => call('load_season', { chatId, number }, seasonSchema),
    closeSeason: (chatId, number) => call('close_season', { chatId, number }, nothing),
    own: (userId) => call('load_own_records', { userId }, z.array(ownRecordSchema)),
    answer: (answer) => call('answer_record', answer, nothing),
    rename: (userId, name) => call('rename_in_record', { userId, name }, nothing),
  };
}
