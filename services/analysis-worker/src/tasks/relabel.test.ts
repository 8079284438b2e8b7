import { START, userAt } from '@golare/game/samples';
import type { ModelClient } from '@golare/voice';
import { expect, test } from '@jest/globals';
import { batchOf, tallyOf } from '../analysis/read-chat.ts';
import { nothingToDo } from './game-task.ts';
import { relabel } from './relabel.ts';
import { eventWork, storedLine, storedScene, taskOf } from './stored-scene.fixture.ts';

const WORK = { v: 1, kind: 'relabel', round: 1 } as const;
const [writer, second, third] = storedScene().state.seats.map(({ label }) => label);

function countedLine(id: number, changes = {}) {
  const line = storedLine(id, changes);
  return {
    ...line,
    reading: tallyOf(batchOf(storedScene({ lines: [line] }))).readings[0]?.reading,
  };
}

const task = taskOf({
  lines: [countedLine(1), countedLine(2), countedLine(3, { relabelled: true }), storedLine(4)],
});

function modelLabelling(ids: number[], label = { tone: 'defensiv', statements: [] }) {
  return { labelLines: async () => new Map(ids.map((id) => [id, label])) } as ModelClient;
}

test.each([
  ['no model', null],
  ['no answer', modelLabelling([])],
])('%s keeps the labels, and the event goes on', async (_, model) => {
  const kept = nothingToDo('Kept the labels as they were');
  expect(await relabel(task, WORK, model)).toEqual(kept);
  const next = { key: 'next', payload: eventWork({ type: 'slot_reached' }) };
  const tasks = [{ ...next, queue: 'game-events' }];
  expect(await relabel(task, { ...WORK, next }, model)).toEqual({ ...kept, tasks });
});

test.each([
  ['an unanswered line is left', [1], [1]],
  ['corrections are summed', [1, 2], [1, 2]],
  ['relabelled, uncounted and unknown lines are left', [2, 3, 4, 5], [2]],
])('%s', async (_, answered, changed) => {
  const { tally } = await relabel(task, WORK, modelLabelling(answered));
  const tones = { defensiv: changed.length, neutral: -changed.length };
  expect(tally).toMatchObject({
    readings: changed.map((id) => ({ id, reading: { tone: 'defensiv' }, relabelled: true })),
    counters: [{ gameId: 'game', userId: 101, round: 1, counter: { messages: 0, tones } }],
  });
});

const accuses = (about) => ({ kind: 'accuses', about, value: null });
const [secondId, thirdId] = [1, 2].map((seat) => String(userAt(seat)));

test.each([
  ['another target', 'neutral', [accuses(third)], [thirdId], { [secondId]: -1, [thirdId]: 1 }],
  ['no statement', 'anklagande', [], [], { [secondId]: -1 }],
  ['a stranger', 'anklagande', [accuses('Olle')], [secondId], { [secondId]: 0 }],
  ['a tone alone', 'neutral', null, [], { [secondId]: -1 }],
])('an accusation that the model answers with %s', async (_, tone, statements, left, counted) => {
  const accusing = taskOf({ lines: [countedLine(1, { text: `${second} är golare` })] });
  const { tally } = await relabel(accusing, WORK, modelLabelling([1], { tone, statements }));
  expect(tally.readings[0].reading.statements).toEqual(left.map(accuses));
  expect(tally.counters[0].counter.accuses).toEqual(counted);
});

test('an edit that was never counted corrects no counter', async () => {
  const edited = taskOf({ lines: [countedLine(1, { replaces: 'unknown' })] });
  const { tally } = await relabel(edited, WORK, modelLabelling([1]));
  expect(tally.counters[0].counter.tones).toMatchObject({ defensiv: 0, neutral: 0 });
});

test('the model gets names, the order of writing, and what is left of its tokens', async () => {
  const lines = [
    countedLine(1, { at: START + 1, replyTo: userAt(1) }),
    countedLine(2, { relabelled: true }),
    countedLine(3, { text: '' }),
    countedLine(4, { userId: 999 }),
  ];
  const batches = [];
  const model = { labelLines: async (batch) => void batches.push(batch) };
  await relabel(taskOf({ lines, toneTokens: 880 }), WORK, model);
  expect(batches).toMatchObject([
    {
      lines: [
        { id: 2, from: writer, to: null, isRead: true },
        { id: 1, from: writer, to: second, isRead: false },
      ],
      mostTokens: 2000,
    },
  ]);
});
