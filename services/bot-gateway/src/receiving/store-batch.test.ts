import { createLogger } from '@golare/runtime';
import { DatabaseAwayError } from '@golare/store';
import { expect, jest, test } from '@jest/globals';
import { storeBatch } from './store-batch.ts';

test('an outage cannot come between setting a line aside and telling its group', async () => {
  const parked = new Set();
  const tell = jest
    .fn()
    .mockRejectedValueOnce(new DatabaseAwayError('cut'))
    .mockResolvedValue(true);
  const store = {
    games: { liveInChat: async () => null },
    groups: { load: async () => ({ settings: { language: 'sv' } }) },
    outbound: { tell },
    updates: {
      setAside: async ({ id }) => void parked.add(id),
      async ingest([{ id }]) {
        if (!parked.has(id)) throw new Error('Refused');
        return { fresh: [], tasks: [] };
      },
    },
  };
  const gateway = { store, log: createLogger('silent'), report: jest.fn() };
  const write = () => storeBatch(gateway, [{ id: 7, line: { chatId: -1 } }], { onSetAside() {} });

  await expect(write()).rejects.toThrow(DatabaseAwayError);
  await write();
  expect([tell.mock.calls.length, [...parked]]).toEqual([2, [7]]);
});
