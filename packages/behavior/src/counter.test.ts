import { expect, test } from '@jest/globals';
import { addCounters, countLine, relabelDelta, sumCounters } from './counter.ts';
import { createChatWorkload } from './throughput.ts';
import { bundledExamples } from './training/examples.ts';

const naming = (id) => ({
  tone: 'anklagande',
  target: id,
  subject: id,
  mentions: [{ id, weight: 2 }],
  statements: [],
});
const line = { text: 'du ljuger?! 🐀', at: 5000, hour: 1.3 };

test('a line is counted without its words', () => {
  expect(countLine(line, naming('ali'))).toEqual({
    messages: 1,
    characters: 13,
    exclamations: 1,
    questions: 1,
    tones: { anklagande: 1, defensiv: 0, kaotisk: 0, neutral: 0 },
    quarters: { 5: 1 },
    accuses: { ali: 1 },
    mentions: { ali: 1 },
    mentionWeights: { ali: 2 },
    firstAt: 5000,
    lastAt: 5000,
  });
});

test('adding keeps the first and last time, and changes neither counter', () => {
  const [late, early] = [9, 2].map((at) => countLine({ ...line, at }, naming('ali')));
  const before = JSON.stringify([late, early]);
  expect(addCounters(late, early)).toMatchObject({
    messages: 2,
    accuses: { ali: 2 },
    firstAt: 2,
    lastAt: 9,
  });
  expect(JSON.stringify([late, early])).toBe(before);
});

test.each(['__proto__', 'constructor'])('%s is an id like any other', (id) => {
  const counter = countLine(line, naming(id));
  expect(Object.entries(sumCounters([counter, counter]).accuses)).toEqual([[id, 2]]);
});

test('a relabelled line counts as if it had been read so from the start', () => {
  const misread = { ...naming('ali'), tone: 'neutral', target: null };
  const { reading, delta } = relabelDelta(misread, 'anklagande');
  expect(reading).toEqual(naming('ali'));
  expect(addCounters(countLine(line, misread), delta)).toEqual(countLine(line, reading));
});

test('the same correction a second time changes nothing', () => {
  const { reading } = relabelDelta(naming('ali'), 'kaotisk');
  const counter = countLine(line, reading);
  expect(addCounters(counter, relabelDelta(reading, 'kaotisk').delta)).toEqual(counter);
});

test('the benchmark workload reads and counts every example', () => {
  const counter = createChatWorkload('en')();
  expect(counter.messages).toBe(bundledExamples('en').length);
  expect(counter.accuses.X).toBeGreaterThan(100);
});
