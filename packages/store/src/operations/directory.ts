import { z } from 'zod';
import type { CallFunction } from '../port.ts';
import { groupAccessSchema } from './access.ts';

const listedGroupSchema = groupAccessSchema.extend({
  title: z.string().nullable(),
  /** How many of its games are stored. */
  games: z.number(),
  isPlaying: z.boolean(),
});
export type ListedGroup = z.infer<typeof listedGroupSchema>;

export const gameStatusSchema = z.enum(['lobby', 'running', 'paused', 'ended']);

const listedGameSchema = z.object({
  id: z.string(),
  chatId: z.number(),
  title: z.string().nullable(),
  status: gameStatusSchema,
  round: z.number(),
  heldFor: z.string().nullable(),
  openedAt: z.string(),
  endedAt: z.string().nullable(),
  usd: z.number(),
});
export type ListedGame = z.infer<typeof listedGameSchema>;

export interface GameFilter {
  id?: string;
  chatIds?: readonly number[];
  status?: ListedGame['status'] | 'held';
  limit?: number;
}

/** Lists what is stored, for an operator. */
export interface DirectoryStore {
  groups(): Promise<ListedGroup[]>;
  /** Gives the unfinished games first, and then the newest. */
  games(filter: GameFilter): Promise<ListedGame[]>;
}

export function directoryStore(call: CallFunction): DirectoryStore {
  return {
    groups: () => call('list_groups', {}, z.array(listedGroupSchema)),
    games: (filter) => call('list_games', filter, z.array(listedGameSchema)),
  };
}
