import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { SIX_NAMES, startRig } from './rig.fixture.ts';

let rig;
let lines;

beforeAll(async () => {
  rig = await startRig();
  const { table } = rig.seat(SIX_NAMES, { chat: () => 'jag litar inte på Nora' });
  await table.gather();
  await table.start();
  await rig.play(table, async () => (await rig.sql('select from player_counters')).length > 0);
  lines = rig
    .logs()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
});
afterAll(() => rig.close());

const storyOf = (trace) =>
  lines.filter((line) => line.trace === trace).map(({ level, msg }) => `${level}: ${msg}`);

test("at info, a tap's id follows its command to a worker and back out to Telegram", () => {
  const { trace } = lines.find(({ kind }) => kind === 'narrate');
  expect(trace).toMatch(/^update-\d+$/);
  expect(new Set(storyOf(trace))).toEqual(
    new Set(['info: Committed a command', 'info: Ran a task', 'info: Made a Bot API call']),
  );
});

test("a chat line's id reaches the worker too, but only at debug", () => {
  const { trace } = lines.find(({ kind }) => kind === 'count');
  expect(trace).toMatch(/^update-\d+$/);
  expect(storyOf(trace)).toEqual(['debug: Stored chat lines', 'debug: Ran a task']);
});
