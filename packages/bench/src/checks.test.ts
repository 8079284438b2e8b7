import { expect, test } from '@jest/globals';
import { checkInOrder } from './checks.ts';

const check = (found) => () =>
  checkInOrder(
    'the work',
    found.split(' ').map((pair) => [...pair]),
    ['a1', 'a2', 'b1'].map((pair) => [...pair]),
  );

test('work for different keys may interleave', () => {
  expect(check('b1 a1 a2')).not.toThrow();
});

test.each([
  ['lost', 'a1 b1'],
  ['lost for a whole key', 'a1 a2'],
  ['repeated', 'a1 a2 b1 b1'],
  ['reordered', 'a2 a1 b1'],
  ['unasked for', 'a1 a2 b1 c1'],
])('work that is %s fails the run', (_, found) => {
  expect(check(found)).toThrow('Check failed: the work');
});
