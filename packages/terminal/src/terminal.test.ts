import { expect, test } from '@jest/globals';
import { printableJson } from './printable.ts';
import { createProgress } from './progress.ts';
import { renderTable } from './table.ts';

test('a table aligns wide characters and numbers, and drops escape codes', () => {
  expect(
    renderTable([
      ['Name', 'N'],
      ['🦄', '10'],
      ['\u001B[2J', '7'],
    ]).split('\n'),
  ).toEqual(['Name   N', '────  ──', '🦄    10', ' [2J   7']);
});

test('JSON keeps its value, with controls and direction marks escaped', () => {
  const value = { name: '\u001B\u009B\u202E' };
  expect(printableJson(value)).toMatch(/^[ -~]+$/);
  expect(JSON.parse(printableJson(value))).toEqual(value);
});

test.each([
  [false, ['Reading 20%\n', 'Reading 90%\n']],
  [true, ['20%', '30%', '90%'].map((done) => `\r\u001B[KReading ${done}`).concat('\r\u001B[K')],
])('progress is silent at first, then paced (terminal: %s)', (isTTY, expected) => {
  const written = [];
  let time = 0;
  const stream = { isTTY, write: (text) => written.push(text) };
  const progress = createProgress('Reading', { stream, now: () => time });
  for (const [at, done] of [
    [100, 1],
    [600, 2],
    [800, 3],
    [2700, 9],
  ]) {
    time = at;
    progress.update(done, 10);
  }
  progress.finish();
  expect(written).toEqual(expected);
});
