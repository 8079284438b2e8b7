import type { Tone } from '@golare/behavior';
import type { ModelClient } from '@golare/voice';
import { expect, test } from '@jest/globals';
import { count } from './count.ts';
import { nothingToDo } from './job.ts';
import { relabel } from './relabel.ts';
import { jobOf, storedLine, storedScene } from './stored-scene.fixture.ts';

const reading = count([storedScene({ lines: [storedLine(1)] })]).tally?.readings[0]?.reading;
const job = jobOf({
  lines: [
    storedLine(1, { reading }),
    storedLine(2, { reading }),
    storedLine(3, { reading, relabelled: true }),
    storedLine(4),
  ],
});

function modelLabelling(ids: number[]) {
  const relabelTones: ModelClient['relabelTones'] = async () =>
    new Map<number, Tone>(ids.map((id) => [id, 'defensiv']));
  return { relabelTones } as ModelClient;
}

test.each([
  ['no model', null],
  ['no answer', modelLabelling([])],
])('%s keeps the labels', async (_, model) => {
  expect(await relabel(job, model)).toEqual(nothingToDo('Kept the labels as they were'));
});

test.each([
  ['an unanswered line is left', [1], [1]],
  ['corrections are summed', [1, 2], [1, 2]],
  ['relabelled, uncounted and unknown lines are left', [2, 3, 4, 5], [2]],
])('%s', async (_, answered, changed) => {
  const { tally } = await relabel(job, modelLabelling(answered));
  const tones = { defensiv: changed.length, neutral: -changed.length };
  expect(tally).toMatchObject({
    readings: changed.map((id) => ({ id, reading: { tone: 'defensiv' }, relabelled: true })),
    counters: [{ gameId: 'game', userId: 101, round: 1, counter: { messages: 0, tones } }],
  });
});
