import { type Store, unlessUnreadable } from '@golare/store';
import type { Cause, CommandRunner } from './command-runner.ts';

/** Handles a chat that has shut the bot out, whether an update or a refused call says so. */
export interface LostChats {
  player(userId: number, cause: Cause): Promise<void>;
  group(chatId: number, cause: Cause): Promise<void>;
}

export function createLostChats(store: Store, runner: CommandRunner): LostChats {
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
      const game = await store.games.liveInChat(chatId).catch(unlessUnreadable);
      // A game that has moved on to a supergroup does not need its old chat.
      if (game?.chatId === chatId) await runner.play(game.id, { type: 'abandon' }, cause);
      await store.outbound.silence(chatId);
    },
  };
}
