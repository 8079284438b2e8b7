import { randomInt, randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { drain, StoredTable } from './contract.fixture.ts';
import type { ClaimTurn } from './operations/outbound.ts';
import type { Store } from './store.ts';

const newPerson = (): number => randomInt(1, 2 ** 40);

/** The part of the store's contract that tells running games from lobbies and strangers. */
export function putsGamesFirst(current: () => { readonly store: Store }): void {
  /** Stores a game of one player, with one message to its group. */
  async function seat(
    player: number,
    status: 'lobby' | 'running',
    nextDeadline: number | null = null,
  ): Promise<StoredTable> {
    const table = new StoredTable(current().store);
    const round = status === 'lobby' ? 0 : 1;
    const game = { ...table.game, status, round, nextDeadline, players: [player] };
    await table.commit({ game, messages: [table.message(status)] });
    return table;
  }

  function reply(chatId: number, text: string): Promise<void> {
    const content = { v: 1, text } as const;
    const messages = [{ key: randomUUID(), chatId, content, priority: 'notice' } as const];
    return current().store.updates.settle({ id: 0, messages, alreadySettled: true, trace: 'test' });
  }

  async function claim(limit: number, turns?: ClaimTurn[]): Promise<unknown[]> {
    const { rows } = await current().store.outbound.claim({ limit, turns, busy: [], thrifty: [] });
    return rows.map(({ lane }) => lane);
  }

  describe('lanes', () => {
    test('a chat has the best lane of its games, and loses it when they end', async () => {
      const { store } = current();
      const [player, waiter, stranger] = [newPerson(), newPerson(), newPerson()];
      const [game, lobby] = [await seat(player, 'running'), await seat(player, 'lobby')];
      await seat(waiter, 'lobby');
      const chats = [game.chatId, player, lobby.chatId, waiter, -stranger, stranger];
      const lanes = async (): Promise<string> => {
        const found = await store.outbound.lanesOf(chats);
        return chats.map((id) => found[id]).join(' ');
      };
      expect(await lanes()).toBe('games games lobbies lobbies strangers strangers');
      await game.commit({ game: { ...game.game, status: 'ended' } });
      expect(await lanes()).toBe('strangers lobbies lobbies lobbies strangers strangers');
    });

    test("a player's reply passes older messages to strangers and lobbies", async () => {
      const player = newPerson();
      await reply(newPerson(), 'stranger');
      await seat(newPerson(), 'lobby');
      await seat(player, 'running');
      await reply(player, 'player');
      expect(await drain(current().store)).toMatchObject(
        ['running', 'player', 'lobby', 'stranger'].map((text) => ({ content: { text } })),
      );
    });

    test('each turn takes no more than its share, and all no more than the limit', async () => {
      for (let n = 0; n < 3; n++) {
        await reply(newPerson(), 'stranger');
        await seat(newPerson(), 'running');
      }
      const turns: ClaimTurn[] = [
        { lanes: ['lobbies', 'strangers'], most: 1 },
        { lanes: ['games'], most: 3 },
      ];
      expect(await claim(3, turns)).toEqual(['strangers', 'games', 'games']);
      expect(await claim(9)).toEqual(['games', 'strangers', 'strangers']);
    });

    test('of the games that are due, lobbies come last and get a tenth', async () => {
      const lobbies = [await seat(newPerson(), 'lobby', 1), await seat(newPerson(), 'lobby', 2)];
      const game = await seat(newPerson(), 'running', 3);
      const { due } = await current().store.games.due(2);
      expect(due.map(({ id }) => id)).toEqual([game.id, lobbies[0]?.id]);
      for (const table of [game, ...lobbies]) await table.commit();
    });
  });
}
