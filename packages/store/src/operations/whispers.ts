import { gameStateSchema } from '@golare/game/shapes';
import { z } from 'zod';
import type { CallFunction } from '../port.ts';
import { upgraded, upgradedUnparsed } from '../upgrades/upgrade.ts';

const gameWhispersSchema = z.object({
  state: upgraded('gameState', gameStateSchema),
  /** Each time that a seat changed hands, oldest first. */
  handOvers: z.array(z.object({ seat: z.number(), formerLabel: z.string(), at: z.number() })),
  whispers: z.array(
    z.object({
      /** The task that worded it. Null once that has been pruned. */
      taskId: z.number().nullable(),
      plan: upgradedUnparsed('plan'),
      plannedAt: z.number(),
      text: z.string(),
      source: z.string(),
      delivered: z.boolean(),
    }),
  ),
});
/** The whispers that have been worded in a game, oldest first. */
export type GameWhispers = z.infer<typeof gameWhispersSchema>;

export interface WhisperStore {
  /** The ids of the games that have whispers, oldest first. */
  games(): Promise<string[]>;
  /** Null if there is no such game. */
  load(gameId: string): Promise<GameWhispers | null>;
}

export function whisperStore(call: CallFunction): WhisperStore {
  return {
    games: () => call('whispered_games', {}, z.array(z.string())),
    load: (gameId) => call('load_whispers', { gameId }, gameWhispersSchema.nullable()),
  };
}
