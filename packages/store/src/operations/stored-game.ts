import { type GameState, gameStateSchema } from '@golare/game/shapes';
import { z } from 'zod';
import { upgradedUnparsed } from '../upgrades/upgrade.ts';

export interface StoredGame {
  id: string;
  chatId: number;
  version: number;
  state: GameState;
}

/** An unfinished game cannot be played, since its state does not parse or it has been set aside. */
export class UnreadableGameError extends Error {
  override readonly name = 'UnreadableGameError';
  readonly game: Pick<StoredGame, 'id' | 'chatId'>;

  constructor({ id, chatId }: Pick<StoredGame, 'id' | 'chatId'>) {
    super(`Game ${id} cannot be read`);
    this.game = { id, chatId };
  }
}

/** Turns an unreadable game into no game, for work that must go on without it. */
export function unlessUnreadable(error: unknown): null {
  if (error instanceof UnreadableGameError) return null;
  throw error;
}

/** A game's row. Its state is parsed apart, so that one bad game cannot fail a whole call. */
export const gameRowSchema = z.object({
  id: z.string(),
  chatId: z.number(),
  version: z.number(),
  state: upgradedUnparsed('gameState'),
  isOver: z.boolean(),
  isSetAside: z.boolean(),
});
export type GameRow = z.infer<typeof gameRowSchema>;

export function readableGame({ id, chatId, version, ...row }: GameRow): StoredGame | null {
  const state = row.isSetAside ? null : gameStateSchema.safeParse(row.state).data;
  return state ? { id, chatId, version, state } : null;
}

/** An unreadable game that is over counts as none. An unfinished one is an error. */
export function readGame(row: GameRow | null): StoredGame | null {
  const game = row && readableGame(row);
  if (row && !game && !row.isOver) throw new UnreadableGameError(row);
  return game;
}
