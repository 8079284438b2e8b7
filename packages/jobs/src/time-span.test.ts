import { expect, test } from '@jest/globals';
import { timeSpanOf } from './time-span.ts';

const NOW = Date.parse('2027-01-18T09:30Z');

test.each([
  [{ day: 'Yesterday' }, '2027-01-17T00:00Z', '2027-01-18T00:00Z'],
  [{ day: '2027-01-02' }, '2027-01-02T00:00Z', '2027-01-03T00:00Z'],
  [{ since: 'yesterday', until: '6h' }, '2027-01-17T00:00Z', '2027-01-18T03:30Z'],
  [
    { since: '2027-01-18 08:00+01:00', until: '2027-01-18T08:00' },
    '2027-01-18T07:00Z',
    '2027-01-18T08:00Z',
  ],
])('%j is from %s until %s', (words, since, until) => {
  expect(timeSpanOf(words, NOW)).toEqual({ since: Date.parse(since), until: Date.parse(until) });
});

test.each(['', 'soon', '2027-02-30', '2027-13-01', '2027-01-18T25:00', '-1h'])(
  '"%s" is refused',
  (since) => {
    expect(() => timeSpanOf({ since }, NOW)).toThrow('is no time');
  },
);

test('a span that ends before it begins is refused', () => {
  expect(() => timeSpanOf({ since: 'today', until: 'today' }, NOW)).toThrow('use --day');
});
