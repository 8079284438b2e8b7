import { expect, test } from '@jest/globals';
import { NEWEST_RULES } from './editions/rules-of.ts';
import { rolesToDeal, sideOf } from './roles.ts';

test.each(NEWEST_RULES.tables)('the roles fill $seats seats, $golare of them for Aina', (size) => {
  const sides = rolesToDeal(size).map(sideOf);
  expect(sides).toHaveLength(size.seats);
  expect(sides.filter((side) => side === 'aina')).toHaveLength(size.golare);
});
