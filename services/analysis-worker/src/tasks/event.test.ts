import { gameHourMs } from '@golare/game';
import { START } from '@golare/game/samples';
import { expect, test } from '@jest/globals';
import { handleEvent } from './event.ts';
import { eventWork, firstEvent, plannedWhisper, taskOf } from './stored-scene.fixture.ts';

const expiresAt = Math.round(START + 3 * gameHourMs(taskOf().stored.state));

test.each([
  ['in time is queued', expiresAt - 1, [{ v: 1, kind: 'remark', key: 'game/9/remark', expiresAt }]],
  ['three game hours late is skipped', expiresAt + 1, []],
])('a remark %s', (_, now, payloads) => {
  const work = eventWork({ type: 'slot_reached', slot: 'remark', round: 1, hour: 4 });
  const { tasks = [] } = handleEvent(taskOf({}, { now }), work, false);
  expect(tasks.map(({ payload }) => payload)).toEqual(payloads);
});

test('each planned whisper gets a task that waits for its cause', () => {
  const { task } = firstEvent('round_revealed');
  const work = eventWork({ type: 'slot_reached', slot: 'whisper', round: 1, hour: 4 }, task.now);
  const { whispers = [], tasks } = handleEvent(task, work, false);
  expect(whispers).not.toEqual([]);
  expect(tasks).toMatchObject(
    whispers.map(({ key }) => ({
      key,
      queue: 'writing',
      payload: { kind: 'whisper', key, afterKey: 'cause' },
    })),
  );
});

test.each([
  ['without a tone model', false, 0, 0],
  ['with a tone model', true, 0, 1],
  ['a day late', true, 86_400_000, 1],
])('a reveal %s stores notes and story', (_, hasToneModel, lateMs, relabels) => {
  const { task, work } = firstEvent('round_revealed');
  const { context, tasks = [] } = handleEvent(
    { ...task, now: task.now + lateMs },
    work,
    hasToneModel,
  );
  expect(context).toMatchObject([
    { part: 'notes', asOf: 1 },
    { part: 'story', asOf: 1, values: { roundSummaries: [{ round: 1 }] } },
  ]);
  expect(tasks.filter(({ payload }) => payload.kind === 'relabel')).toHaveLength(relabels);
});

test.each([
  ['a whisper slot', { type: 'slot_reached', slot: 'whisper', round: 1, hour: 4 }, undefined],
  ['a failed job', { type: 'round_revealed', round: 1, outcome: 'fail' }, [{ part: 'notes' }]],
])('at %s, whispers wait for the tone model once', (_, event, context) => {
  const { task } = firstEvent('round_revealed');
  const { whispers, tasks } = handleEvent(task, eventWork(event, task.now), true);
  expect(whispers).toBeUndefined();
  expect(tasks).toMatchObject([{ payload: { kind: 'relabel' } }]);

  const resumed = handleEvent(task, tasks[0].payload.next.payload, true);
  expect(new Set(resumed.tasks.map(({ payload }) => payload.kind))).toEqual(new Set(['whisper']));
  expect(resumed.context?.map(({ part }) => ({ part }))).toEqual(context);
});

test.each([true, false])(
  'the end debriefs only a delivered whisper (delivered: %s)',
  (delivered) => {
    const { whisper } = plannedWhisper();
    const { task, work } = firstEvent('game_ended', { whispers: [{ ...whisper, delivered }] });
    const debrief = { chatId: whisper.userId, priority: 'notice', afterKey: 'cause' };
    expect(handleEvent(task, work, false).messages).toMatchObject(delivered ? [debrief] : []);
  },
);
