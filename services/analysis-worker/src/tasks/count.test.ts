import { expect, test } from '@jest/globals';
import { batchOf } from '../analysis/read-chat.ts';
import { countLines } from './count.ts';
import { storedLine, storedScene } from './stored-scene.fixture.ts';

const reading = countLines([batchOf(storedScene({ lines: [storedLine(1)] }))]).tally?.readings[0]
  ?.reading;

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
])('%s', (_, scene, ids, sums) => {
  const { tally } = countLines([batchOf(storedScene(scene))]);
  expect(tally?.readings.map(({ id }) => id)).toEqual(ids);
  expect(
    tally?.counters.map(({ userId, round, counter }) => [userId, round, counter.messages]),
  ).toEqual(sums);
});

test('each game of a batch has its own counters and erasures', () => {
  const { tally, erasures } = countLines(
    ['a', 'b']
      .map((gameId, n) => storedScene({ gameId, erasures: n, lines: [storedLine(n)] }))
      .map(batchOf),
  );
  expect(tally?.counters.map(({ gameId }) => gameId)).toEqual(['a', 'b']);
  expect(erasures).toEqual({ a: 0, b: 1 });
});
