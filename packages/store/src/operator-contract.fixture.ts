import { expect, test } from '@jest/globals';
import { drain, type StoredTable } from './contract.fixture.ts';
import type { Store } from './store.ts';

/** The contract's part about what an operator sees and asks for. */
export function servesAnOperator(current: () => { store: Store; table: StoredTable }): void {
  test('an order waits until it has an outcome, and can be withdrawn only before it is taken', async () => {
    const { store, table } = current();
    const order = { type: 'end', gameId: table.id } as const;
    const [kept, withdrawn] = [`${table.id}/kept`, `${table.id}/withdrawn`];
    await store.orders.place(`${table.id}/expired`, order, -1);
    await store.orders.place(withdrawn, order, 60_000);
    await store.orders.place(kept, order, 60_000);
    expect(await store.orders.withdraw(withdrawn)).toBe(true);
    expect(await store.orders.take()).toEqual([{ id: kept, order: { v: 1, ...order } }]);
    expect(await store.orders.withdraw(kept)).toBe(false);
    expect(await store.orders.collect(kept)).toBeNull();
    expect(await store.orders.take()).toHaveLength(1);

    await store.orders.finish(kept, { result: 'done', games: 1 });
    expect(await store.orders.take()).toEqual([]);
    expect(await store.orders.collect(kept)).toEqual({ result: 'done', games: 1 });
    expect(await store.orders.collect(kept)).toBeNull();
  });

  test('the gauges count games that are held or overdue, also one that is put off', async () => {
    const { store, table } = current();
    const { state } = table.game;
    const before = await store.upkeep.gauges();
    const addedBy = async (game: Partial<StoredTable['game']>): Promise<number[]> => {
      await table.commit({ game: { ...table.game, ...game } });
      const { games, held, overdue } = await store.upkeep.gauges();
      return [
        games.paused - before.games.paused,
        Number(held.muted) - Number(before.held.muted),
        overdue - before.overdue,
      ];
    };
    // The contract's clock stands at 1000.
    const late = { ...state, phase: { ...state.phase, deadline: -60_000 } };
    const held = { ...late, hold: { reason: 'muted' as const, since: 0, awaited: [] } };
    expect(before.hasActiveGateway).toBe(true);
    expect(await addedBy({ nextDeadline: -58_000 })).toEqual([0, 0, 0]);
    expect(await addedBy({ nextDeadline: -60_000 })).toEqual([0, 0, 1]);
    expect(await addedBy({ nextDeadline: 6000, state: late })).toEqual([0, 0, 1]);
    expect(await addedBy({ nextDeadline: 6000, state: held })).toEqual([0, 1, 0]);
    expect(await addedBy({ nextDeadline: 6000, state: late, status: 'paused' })).toEqual([1, 0, 0]);
    await addedBy({});
  });

  test('an announcement that is repeated is sent once', async () => {
    const { store, table } = current();
    const contents = { sv: { v: 1, text: 'Stopp' } } as const;
    const notice = { trace: table.id, contents, expiresAt: 10_000 };
    const games = await store.outbound.announce(notice);
    await store.outbound.announce(notice);
    expect(await store.orders.unsent(table.id)).toBe(games);
    expect((await drain(store)).filter(({ chatId }) => chatId === table.chatId)).toHaveLength(1);
    expect(await store.orders.unsent(table.id)).toBe(0);
  });

  test('a group is listed, turned away once, and erased but for its block', async () => {
    const { store, table } = current();
    const { chatId } = table;
    const message = table.message('closed', { chatId });
    const notice = { chatId, title: 'Gänget', message, trace: 'test' };
    await store.access.setBlocked(chatId, true);
    expect(await store.access.turnAway(notice)).toBe(true);
    expect(await store.access.turnAway(notice)).toBe(false);
    expect(await store.directory.games({ chatIds: [chatId], status: 'running' })).toMatchObject([
      { id: table.id, title: 'Gänget' },
    ]);

    await store.groups.erase(chatId, { keepsAccess: true });
    expect(await drain(store)).toEqual([]);
    expect((await store.directory.groups()).find((group) => group.chatId === chatId)).toMatchObject(
      {
        title: null,
        blocked: true,
        games: 0,
      },
    );
  });
}
