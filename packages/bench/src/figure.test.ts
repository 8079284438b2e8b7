import { expect, test } from '@jest/globals';
import { holds, leastSendingMs, percentile } from './figure.ts';
import { renderFigures, renderJson } from './report.ts';

test('a percentile is a sample, by nearest rank', () => {
  const samples = Array.from({ length: 500 }, (_, index) => 500 - index);
  expect([0.5, 0.99, 1].map((share) => percentile(samples, share))).toEqual([250, 495, 500]);
  expect(() => percentile([], 0.5)).toThrow(RangeError);
});

test('with nothing spent, the first second is free', () => {
  const least = (messages) => leastSendingMs(messages, { rate: 30, start: 5000, spent: [] });
  expect([1, 30, 31, 600].map(least)).toEqual([0, 0, 1000, 19_000]);
});

test('only the calls of the second before the start are in the way', () => {
  const limit = { rate: 3, start: 5000, spent: [3000, 3500, 4200, 4900, 5100] };
  const least = (messages) => leastSendingMs(messages, limit);
  expect([1, 2, 3, 4, 6].map(least)).toEqual([0, 200, 900, 1000, 1900]);
});

test('a bar is on the ratio, and a figure that could not be measured misses it', () => {
  const figure = { name: 'row', value: 6, baseline: 2, unit: 'ms' };
  const bars = [{ atMost: 3 }, { atMost: 2.9 }, { atLeast: 3 }, { atLeast: 3.1 }, {}];
  expect(bars.map((bar) => holds({ ...figure, ...bar }))).toEqual([true, false, true, false, null]);
  expect(holds({ ...figure, value: Number.NaN, atMost: 3 })).toBe(false);
});

test('JSON has the four fields, and the table names a miss', () => {
  const figures = [{ name: 'taps', value: 20, baseline: 6, unit: 'ms', atMost: 3 }];
  expect(JSON.parse(renderJson(figures))).toEqual([
    { name: 'taps', value: 20, baseline: 6, ratio: 3.333 },
  ]);
  expect(renderFigures(figures)).toMatch(/taps +20 +6 +ms +3\.33 +≤ 3 MISSED/);
});
