import { z } from 'zod';
import type { CallFunction } from '../port.ts';

export const personSchema = z.object({
  userId: z.number(),
  username: z.string().nullable(),
  nicknames: z.array(z.string()),
  /** Null for someone who does not consent. */
  heardSince: z.number().nullable(),
});
/** Someone who has had a seat in a game. */
export type StoredPerson = z.infer<typeof personSchema>;

export const tipSchema = z.object({
  userId: z.number(),
  round: z.number(),
  at: z.number(),
  kind: z.enum(['suspect', 'trusted']),
  /** The id that the table's roster gives the seat. */
  about: z.string(),
});
export type StoredTip = z.infer<typeof tipSchema>;

interface TipKey {
  gameId: string;
  userId: number;
  round: number;
}

/** What players have told Guzman in private. Nothing is stored without their consent. */
export interface TipAndNameStore {
  people(gameId: string): Promise<StoredPerson[]>;
  /** Replaces a player's nicknames in a group. False if they do not consent there. */
  saveNicknames(names: { chatId: number; userId: number; nicknames: string[] }): Promise<boolean>;
  loadTip(key: TipKey): Promise<StoredTip | null>;
  /** Gives the round's first tip, which stands. Null without consent, or if the round is over. */
  saveTip(tip: TipKey & Pick<StoredTip, 'kind' | 'about'>): Promise<StoredTip | null>;
}

export function tipAndNameStore(call: CallFunction): TipAndNameStore {
  return {
    people: (gameId) => call('load_people', { gameId }, z.array(personSchema)),
    saveNicknames: (names) => call('save_nicknames', names, z.boolean()),
    loadTip: (key) => call('load_tip', key, tipSchema.nullable()),
    saveTip: (tip) => call('save_tip', tip, tipSchema.nullable()),
  };
}
