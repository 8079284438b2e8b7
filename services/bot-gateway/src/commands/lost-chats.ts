import { type Store, UnreadableGameError } from '@golare/store';
import type { BrokenGames } from './broken-games.ts';
import type { Cause, CommandRunner } from './command-runner.ts';

/** Handles a chat that has shut the bot out, whether an update or a refused call says so. */
export interface LostChats {
  player(userId: number, cause: Cause): Promise<void>;
  group(chatId: number, cause: Cause): Promise<void>;
}

export function createLostChats(
  store: Store,
  runner: CommandRunner,
  brokenGames: BrokenGames,
): LostChats {
  /** Ends a chat's game, unless it has moved on to a supergroup and does not need that chat. */
  async function endGameIn(chatId: number, cause: Cause): Promise<void> {
    try {
      const game = await store.games.liveInChat(chatId);
      if (game?.chatId === chatId) await runner.play(game.id, { type: 'abandon' }, cause);
    } catch (error) {
      if (!(error instanceof UnreadableGameError)) throw error;
      if (error.game.chatId !== chatId) return;
      await brokenGames.setAside(error.game, error);
      await brokenGames.discard(error.game);
    }
  }

  return {
    async player(userId, cause) {
      await store.players.lose(userId);
      for (const { id, state } of await store.games.liveOf(userId)) {
        // A seat in a lobby is kept: they may be back by the deal, and are covered if not.
        if (state.phase.step === 'lobby') continue;
        await runner.play(id, { type: 'player_lost', userId, reason: 'blocked' }, cause);
      }
    },
    async group(chatId, cause) {
      await endGameIn(chatId, cause);
      await store.outbound.silence(chatId);
    },
  };
}
