import { expect, test } from '@jest/globals';
import { wilsonInterval } from './wilson-interval.ts';

test.each([
  [50, 100, 0.4038, 0.5962],
  [0, 10, 0, 0.2775],
])('the interval of %i in %i is %d to %d', (hits, trials, low, high) => {
  expect(wilsonInterval(hits, trials)).toEqual([expect.closeTo(low, 3), expect.closeTo(high, 3)]);
});
