import { randomInt } from 'node:crypto';
import type { GameResult } from '@golare/game/shapes';
import { beforeEach, describe, expect, test } from '@jest/globals';
import { StoredTable } from './contract.fixture.ts';
import type { Commit } from './operations/games.ts';
import type { Store } from './store.ts';

interface OpenStore {
  readonly store: Store;
  sql(text: string): Promise<unknown>;
}

/** The part of the store's contract that is about the record. */
export function keepsTheRecord(current: () => OpenStore): void {
  describe('the record', () => {
    let store: Store;
    let chatId: number;
    let sara: number;
    let ali: number;
    let kim: number;

    beforeEach(async () => {
      ({ store } = current());
      chatId = -randomInt(1, 2 ** 40);
      sara = randomInt(2 ** 40);
      [ali, kim] = [sara + 1, sara + 2];
      await store.groups.save({ chatId, title: 'Fredag' });
      for (const userId of [sara, ali, kim]) {
        await store.players.saveConsent({ chatId, userId, listen: false });
      }
    });

    /** Plays a game in which one of the three is Golare. Gives a way to end it once more. */
    async function play(golare: number, winner: GameResult['side']): Promise<() => unknown> {
      const table = new StoredTable(store);
      await table.commit({ opening: { chatId, threadId: null, seed: 'seed' } });
      const results = ['Sara', 'Ali', 'Kim'].map((name, seat): GameResult => {
        const side = sara + seat === golare ? 'aina' : 'ligan';
        const title = side === 'aina' ? 'sleeper' : null;
        const deeds = { jobs: [1], golade: side === 'aina' ? [1] : [] };
        return { userId: sara + seat, name, side, won: side === winner, title, ...deeds };
      });
      const ending: Partial<Commit> = { game: { ...table.game, status: 'ended' }, results };
      await table.commit(ending);
      return () => table.commit(ending);
    }

    async function tableOf(number?: number): Promise<string[]> {
      const { players } = await store.record.season(chatId, number);
      return players.map(({ name, wins, games }) => `${name} ${wins}/${games}`);
    }

    test('adds up games by side and by partner, and counts a repeated ending once', async () => {
      await play(kim, 'ligan');
      const endAgain = await play(ali, 'aina');
      await endAgain();
      expect(await tableOf()).toEqual(['Sara 1/2', 'Ali 2/2', 'Kim 0/2']);
      expect((await store.record.season(chatId)).won).toEqual({ ligan: 1, aina: 1 });
      expect(await store.record.own(ali)).toMatchObject([
        {
          title: 'Fredag',
          sides: { ligan: { games: 1, wins: 1 }, aina: { games: 1, wins: 1 } },
          titles: [{ id: 'sleeper', times: 1 }],
          partners: [{ name: 'Sara', games: 1, wins: 1 }],
        },
      ]);
    });

    test("a game's scene has the three games before it, less whoever has been erased", async () => {
      for (const golare of [kim, sara, ali, kim]) await play(golare, 'aina');
      const table = new StoredTable(store);
      await table.commit({ opening: { chatId, threadId: null, seed: 'seed' } });
      const earlierGolare = async (): Promise<unknown> =>
        (await store.analysis.loadScene(table.game.id))?.earlierGames.map(
          (game) => game.find(({ side }) => side === 'aina')?.userId,
        );
      expect(await earlierGolare()).toEqual([kim, ali, sara]);

      await table.commit({ game: { ...table.game, status: 'ended' } });
      await play(sara, 'ligan');
      await store.players.forget(ali);
      expect(await earlierGolare()).toEqual([kim, undefined, sara]);
    });

    test('a no takes the runs that had read the results, and no others', async () => {
      await play(kim, 'aina');
      await play(ali, 'aina');
      await current().sql(`
        with made as (
          insert into tasks (key, queue, game_id, payload, status, retry_at)
          select 'read/' || id, 'writing', id, '{}', 'done', 0 from games where chat_id = ${chatId}
          returning id, game_id)
        insert into task_runs (task_id, game_id, reads_chat, run)
        select made.id, g.id, false,
          jsonb_build_object('scene', jsonb_build_object('earlierGames', golare_earlier_games_json(g)))
        from made join games g on g.id = made.game_id`);
      await store.record.answer({ chatId, userId: sara, keep: false });
      expect(
        await current().sql(
          `select run from task_runs join games on id = game_id where chat_id = ${chatId}`,
        ),
      ).toEqual([{ run: { scene: { earlierGames: [] } } }]);
    });

    test('a season closes once, and only with a game in it', async () => {
      await play(kim, 'ligan');
      for (const number of [1, 1, 2]) await store.record.closeSeason(chatId, number);
      await play(kim, 'aina');
      expect((await store.record.season(chatId)).number).toBe(2);
      expect([(await tableOf(1))[0], (await tableOf())[0]]).toEqual(['Sara 1/1', 'Sara 0/1']);
      expect(await store.record.own(sara)).toMatchObject([{ games: 2 }]);
    });

    test('only the results of those who said yes outlive 30 days', async () => {
      await store.record.answer({ chatId, userId: sara, keep: true });
      await play(kim, 'ligan');
      await store.record.answer({ chatId, userId: ali, keep: true });
      const ageAndPrune = async (days: number): Promise<string[]> => {
        await current().sql(`update results set recorded_at = now() - interval '${days} days'`);
        await store.upkeep.prune();
        return tableOf();
      };
      expect(await ageAndPrune(29)).toHaveLength(3);
      expect(await ageAndPrune(31)).toEqual(['Sara 1/1', 'Ali 1/1']);
    });

    test('a no or /glom erases a person, also as a partner, and stores no more', async () => {
      await play(kim, 'ligan');
      await store.record.answer({ chatId, userId: ali, keep: false });
      await store.players.forget(kim);
      await play(kim, 'ligan');
      expect(await tableOf()).toEqual(['Sara 2/2']);
      expect(await store.record.own(sara)).toMatchObject([{ partners: [] }]);
    });

    test('a lobby alerts those who asked and can be reached, in the commit that opens it', async () => {
      for (const userId of [sara, ali, kim]) {
        await store.players.meet({ userId });
        await store.lobbyAlerts.switch({ chatId, userId, on: true });
      }
      await store.lobbyAlerts.switch({ chatId, userId: ali, on: false });
      await store.players.lose(kim);
      const alert = { v: 1, text: 'Kom' } as const;
      await new StoredTable(store).commit({
        opening: { chatId, threadId: null, seed: 's', alert },
      });
      const told = await current().sql(
        `delete from outbound where chat_id between ${sara} and ${kim} returning chat_id::text, content`,
      );
      expect(told).toEqual([{ chat_id: String(sara), content: alert }]);
      expect(await store.lobbyAlerts.of(sara)).toEqual([{ chatId, title: 'Fredag' }]);
      await store.players.forget(sara);
      expect(await store.lobbyAlerts.of(sara)).toEqual([]);
    });

    test('follows an upgrade to a supergroup, and a new name', async () => {
      await play(kim, 'ligan');
      const to = chatId - 2 ** 41;
      await store.groups.move({ from: chatId, to });
      await store.record.rename(ali, 'Alice');
      expect((await store.record.season(to)).players).toHaveLength(3);
      expect(await store.record.own(sara)).toMatchObject([
        { chatId: to, partners: [{ name: 'Alice' }] },
      ]);
    });
  });
}
