import { expect, test } from '@jest/globals';
import { rolesToDeal, sideOf } from './roles.ts';
import { TABLE_SIZES } from './rule-numbers.ts';

test.each(TABLE_SIZES)('the roles fill $seats seats, $golare of them for Aina', (size) => {
  const sides = rolesToDeal(size).map(sideOf);
  expect(sides).toHaveLength(size.seats);
  expect(sides.filter((side) => side === 'aina')).toHaveLength(size.golare);
});
