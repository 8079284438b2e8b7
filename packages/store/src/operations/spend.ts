import { z } from 'zod';
import type { CallFunction } from '../port.ts';
import { nothing } from './nothing.ts';

export const modelCallSchema = z.object({
  purpose: z.string(),
  model: z.string(),
  inputTokens: z.number(),
  cachedTokens: z.number(),
  outputTokens: z.number(),
  usd: z.number(),
  latencyMs: z.number(),
  outcome: z.string(),
});
export type ModelCall = z.infer<typeof modelCallSchema>;

const gameSpendSchema = z.object({
  gameId: z.string(),
  /** Null once the game has been deleted. */
  status: z.string().nullable(),
  firstCallAt: z.string(),
  calls: z.number(),
  inputTokens: z.number(),
  cachedTokens: z.number(),
  outputTokens: z.number(),
  usd: z.number(),
});
export type GameSpend = z.infer<typeof gameSpendSchema>;

export interface SpendStore {
  /** Gives a booking, or null if `usd` more would pass the game's budget or the day's. */
  reserve(request: {
    gameId: string;
    usd: number;
    budgetUsd: number;
    dailyBudgetUsd?: number | null;
  }): Promise<number | null>;
  settle(booking: number, call: ModelCall): Promise<void>;
  byGame(gameId?: string): Promise<GameSpend[]>;
  /** The dollars that all games have spent since midnight UTC. */
  today(): Promise<number>;
}

export function spendStore(call: CallFunction): SpendStore {
  return {
    reserve: (request) => call('reserve_spend', request, z.number().nullable()),
    settle: (id, made) => call('settle_spend', { id, ...made }, nothing),
    byGame: (gameId) => call('spend_by_game', { gameId }, z.array(gameSpendSchema)),
    today: () => call('spent_today', {}, z.number()),
  };
}
