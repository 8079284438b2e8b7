import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { CROWD, CrowdGate } from './crowd-gate.ts';

const PLAYER = 1;
const laneOf = (chatId) => (chatId === PLAYER ? 'games' : 'strangers');
const lanesOf = async (chatIds) => Object.fromEntries(chatIds.map((id) => [id, laneOf(id)]));

/** A gate that has `inHand` updates which never end. Its pauses last until `tick` is called. */
function openGate(inHand, lookUp = lanesOf) {
  const seen = { handled: [], lookups: [], reports: [], waits: [] };
  const pauses = [];
  const gate = new CrowdGate({
    store: { outbound: { lanesOf: (ids) => seen.lookups.push(ids) && lookUp(ids) } },
    settings: { rates: { global: 20 } },
    pause: (ms) => seen.waits.push(ms) && new Promise((resolve) => pauses.push(resolve)),
    report: (_error, what) => seen.reports.push(what),
  });
  for (let n = 0; n < inHand; n++) void gate.run(0, () => new Promise(() => {}));
  return {
    ...seen,
    arrive(...chatIds) {
      for (const id of chatIds) void gate.run(id, async () => seen.handled.push(id));
      return nextTurn();
    },
    tick() {
      for (const resolve of pauses.splice(0)) resolve();
      return nextTurn();
    },
  };
}

test('without a crowd nobody waits, and the database is not asked', async () => {
  const { arrive, handled, lookups } = openGate(CROWD - 2);
  await arrive(2, PLAYER);
  await arrive(3, 4);
  expect(handled).toEqual([2, PLAYER, 3, 4]);
  expect(lookups).toEqual([]);
});

test('in a crowd a player passes, and people and groups are let in side by side', async () => {
  const { arrive, tick, handled, lookups } = openGate(CROWD);
  await arrive(2, 3, -4, -5, PLAYER);
  expect(handled).toEqual([PLAYER]);
  await tick();
  expect(handled).toEqual([PLAYER, 2, -4]);
  await tick();
  expect(handled).toEqual([PLAYER, 2, -4, 3, -5]);
  expect(lookups).toEqual([[2, 3, -4, -5, PLAYER]]);
});

test('people alone are let in at the send rate, and share it with groups', async () => {
  const { arrive, tick, waits } = openGate(CROWD);
  await arrive(2, 3);
  await arrive(-4, -5);
  await tick();
  expect(waits).toEqual([50, 100, 100, 100]);
});

test('if the database cannot tell who plays, nobody is held back', async () => {
  const { arrive, handled, reports } = openGate(CROWD, () => Promise.reject(new Error('down')));
  await arrive(2, PLAYER);
  expect(handled).toEqual([2, PLAYER]);
  expect(reports).toHaveLength(1);
});
