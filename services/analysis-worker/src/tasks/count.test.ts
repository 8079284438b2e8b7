import { expect, test } from '@jest/globals';
import { batchOf, tallyOf } from '../analysis/read-chat.ts';
import { countLines } from './count.ts';
import { storedLine, storedScene } from './stored-scene.fixture.ts';

const reading = tallyOf(batchOf(storedScene({ lines: [storedLine(1)] }))).readings[0]?.reading;

test.each([
  ['an empty chat adds nothing', {}, [], []],
  [
    "one player's lines are summed",
    { lines: [storedLine(1), storedLine(2)] },
    [1, 2],
    [[101, 1, 2]],
  ],
  [
    'players and rounds are kept apart',
    { lines: [storedLine(1), storedLine(2, { userId: 102 }), storedLine(3, { round: 2 })] },
    [1, 2, 3],
    [
      [101, 1, 1],
      [102, 1, 1],
      [101, 2, 1],
    ],
  ],
  [
    'a line is counted once',
    { lines: [storedLine(1, { reading }), storedLine(2)] },
    [2],
    [[101, 1, 1]],
  ],
])('%s', async (_, scene, ids, sums) => {
  const { tally } = await countLines([batchOf(storedScene(scene))]);
  expect(tally?.readings.map(({ id }) => id)).toEqual(ids);
  expect(
    tally?.counters.map(({ userId, round, counter }) => [userId, round, counter.messages]),
  ).toEqual(sums);
});

const twoGames = ['a', 'b']
  .map((gameId, n) => storedScene({ gameId, erasures: n, lines: [storedLine(n)] }))
  .map(batchOf);

test('other work runs between the games of a batch', async () => {
  const done = [];
  setImmediate(() => done.push('other work'));
  await countLines(twoGames).then(() => done.push('count'));
  expect(done).toEqual(['other work', 'count']);
});

test('each game of a batch has its own counters and erasures', async () => {
  const { tally, erasures } = await countLines(twoGames);
  expect(tally?.counters.map(({ gameId }) => gameId)).toEqual(['a', 'b']);
  expect(erasures).toEqual({ a: 0, b: 1 });
});
