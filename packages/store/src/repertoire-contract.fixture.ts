import { createHash, randomInt } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import { StoredTable } from './contract.fixture.ts';
import type { Store } from './store.ts';

const fingerprint = (line: string): string =>
  createHash('md5').update(line).digest('hex').slice(0, 8);

/** The part of the store's contract that is about the lines that a group has heard. */
export function remembersLines(
  current: () => { readonly store: Store; sql(text: string): Promise<unknown> },
): void {
  /** Plays a game that spends each line in a task of its own, and gives what it knew at the end. */
  async function play(chatId: number, ...lines: string[]): Promise<unknown> {
    const { store } = current();
    const table = new StoredTable(store);
    await table.commit({ opening: { chatId, threadId: null, seed: 'seed' } });
    for (const [round, line] of lines.entries()) {
      const payload = { v: 1, kind: 'relabel', round } as const;
      const committed = await table.commit({
        tasks: [{ key: `${table.id}/${round}`, queue: 'writing', payload }],
      });
      const effects = { erasures: {}, usedLines: [line], result: { summary: '' } };
      for (const task of 'tasks' in committed ? committed.tasks : []) {
        await store.tasks.complete(task, effects);
      }
    }
    await table.commit({ game: { ...table.game, status: 'ended' } });
    return (await store.analysis.loadScene(table.id))?.heardBefore;
  }

  describe("a group's heard lines", () => {
    test('are dated by its earlier games that spoke, and outlive them', async () => {
      const chatId = -randomInt(2, 2 ** 40);
      expect(await play(chatId, 'Hör här.', 'Igen.')).toEqual({});
      await play(chatId);
      await play(chatId, 'Igen.');
      expect(await play(chatId + 1, 'En annan grupp.')).toEqual({});
      await current().sql(`delete from games where chat_id = ${chatId}`);
      expect(await play(chatId, 'Hör här.')).toEqual({
        [fingerprint('Hör här.')]: 2,
        [fingerprint('Igen.')]: 1,
      });
    });

    test('are forgotten after 15 games', async () => {
      const chatId = -randomInt(1, 2 ** 40);
      const lines = Array.from({ length: 16 }, (_, game) => `Rad ${game}`);
      for (const line of lines) await play(chatId, line);
      expect(await play(chatId, 'Ny')).toEqual(
        Object.fromEntries(lines.slice(1).map((line, game) => [fingerprint(line), 15 - game])),
      );
    });
  });
}
