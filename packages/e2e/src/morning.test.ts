import { runTask } from '@golare/analysis-worker';
import { LABELS } from '@golare/fake-telegram';
import { explainJob } from '@golare/jobs/explain';
import { Replayer } from '@golare/jobs/replay';
import { createLogger, createMetrics, loadSettings } from '@golare/runtime';
import { until } from '@golare/testing';
import { beforeEach, expect, jest, test } from '@jest/globals';
import { useRigWithModel } from './model-rig.fixture.ts';
import { Party, textOf } from './party.fixture.ts';
import { tablesHolding } from './tables-holding.fixture.ts';

const AHEAD = 'Jag låg vaken och ritade på planen, bre.';
const LIVE = 'Det här hittar jag på just nu, bre.';

const { rig, model } = useRigWithModel();
beforeEach(() => model().always({ kind: 'default' }));

/** A klassisk game whose first result is just out. */
async function atNight() {
  const party = new Party(rig(), { action: () => 'secure' });
  await party.table.gather('/nyttspel');
  await rig().settle();
  await party.start();
  await party.playUntil(async () => (await party.game()).state.phase.step === 'interlude');
  const { id } = await party.game();
  const asked = model().requests.length;
  model().always({ kind: 'say', text: AHEAD });
  const find = () => party.group.botMessages.findLast(({ text }) => /^\S+ Stöt 2\n/.test(text));
  const tasks = (kind) => rig().store.jobs.list({ gameIds: [id], kind, limit: 1 });
  return {
    party,
    id,
    tasks,
    prompts: () =>
      model()
        .requests.slice(asked)
        .map(({ messages }) => messages.at(-1).content),
    storedContext: async () =>
      JSON.stringify(await rig().sql('select guzman_context from games where id = $1', [id])),
    async prepare() {
      await rig().advanceUntil(async () => (await tasks('prepare')).length > 0);
      model().always({ kind: 'say', text: LIVE });
    },
    /** Moves on to the model's call, and gives a function that lets it be answered. */
    async startPreparing() {
      let answer;
      model().enqueue({ kind: 'say', text: AHEAD, after: new Promise((go) => (answer = go)) });
      rig().clock.jumpTo((await party.game()).state.phase.deadline - 120_000);
      await until('the call', () => model().requests.length > asked);
      return answer;
    },
    async mission() {
      await rig().advanceUntil(find);
      return textOf(find());
    },
    async everyoneTapsKlar() {
      const prompt = party.group.withButton(LABELS.ready);
      for (const person of party.people) await person.tap(prompt, LABELS.ready);
    },
  };
}

async function expectExactReplay(gameId) {
  const { store, clock } = rig();
  const settings = loadSettings('tool', {});
  const replayer = new Replayer({ store, clock, settings, useModel: false });
  const jobs = replayer.replay({ ids: [], game: gameId }, { apply: false, check: true });
  const verdicts = new Set();
  for await (const { effects } of jobs) {
    for (const { verdict } of effects) verdicts.add(verdict);
  }
  expect(verdicts).toEqual(new Set(['same']));
}

test("the mission tells the night's news, waits for no model, and outlasts a pause", async () => {
  const night = await atNight();
  const { party } = night;
  await party.wait({ hours: 3 });
  await party.say(party.ali, 'jag är Högra Hand');
  await night.prepare();
  expect(night.prompts()).toEqual([expect.stringMatching(/Ali.*Högra Hand/)]);

  await party.say(party.sara, '/paus');
  await party.wait({ hours: 20 });
  await party.say(party.sara, '/fortsatt');
  expect(await night.mission()).toContain(AHEAD);
  expect(night.prompts()).toHaveLength(1);

  const [[posted], [prepared]] = [await night.tasks('narrate'), await night.tasks('prepare')];
  expect(posted.queue).toBe('game-events');
  const { notes } = await explainJob(rig().store, String(posted.id), { chat: false });
  expect(notes.join()).toContain(`Job ${prepared.id} was to word this mission ahead`);
  await expectExactReplay(night.id);
});

test('news that comes after the wording is told offline, with no second call', async () => {
  const night = await atNight();
  await night.prepare();
  await night.party.say(night.party.ali, 'jag är Högra Hand');
  expect(await night.mission()).toMatch(/Ali/);
  expect(await night.mission()).not.toContain(AHEAD);
  expect(night.prompts()).toHaveLength(1);
  await expectExactReplay(night.id);
});

test('a withdrawn consent erases the waiting words', async () => {
  const night = await atNight();
  const { party } = night;
  await party.say(party.ali, 'jag är Högra Hand');
  model().always({ kind: 'say', text: 'Ali skryter om natten, bre.' });
  await night.prepare();
  expect(await tablesHolding(rig(), /skryter om natten/)).toContain('public.games');
  await party.choose(party.ali, '/integritet', /lyssna inte/);
  expect(await tablesHolding(rig(), /skryter om natten/)).toEqual([]);
  expect(await night.mission()).not.toMatch(/skryter om natten|Högra Hand/);
  expect(night.prompts()).toHaveLength(1);
});

test('after a Klar in the evening the mission is worded as it opens', async () => {
  const night = await atNight();
  await night.everyoneTapsKlar();
  expect(await night.mission()).toContain(AHEAD);
  expect(await night.tasks('prepare')).toEqual([]);
  expect(night.prompts()).toHaveLength(1);
});

test('a Klar while the model is still at work neither waits for it nor asks again', async () => {
  const night = await atNight();
  const { party } = night;
  await night.startPreparing();
  await night.everyoneTapsKlar();
  await party.group.waitForButton(LABELS.confirm);
  expect((await night.tasks('prepare'))[0].status).toBe('running');
  await rig().restart();
  expect(await night.mission()).not.toContain(AHEAD);
  expect(night.prompts()).toHaveLength(1);
});

test('an erasure during the call discards its words, and no second call is made', async () => {
  const night = await atNight();
  const answer = await night.startPreparing();
  night.party.ali.tell('/glom');
  await night.party.ali.dm.waitForMessage(/raderas när det är slut/);
  answer();
  expect(await night.mission()).not.toContain(AHEAD);
  expect(night.prompts()).toHaveLength(1);
});

test('a worker that takes over from a silent one makes no second call', async () => {
  const night = await atNight();
  const answer = await night.startPreparing();
  const [{ id }] = await night.tasks('prepare');
  // This is how a killed worker leaves a task: claimed once, and held no more.
  await rig().sql("update tasks set status = 'pending', retry_at = 0 where id = $1", [id]);
  const { store, clock } = rig();
  const tools = { store, clock, log: createLogger('silent'), metrics: createMetrics() };
  const handleTask = jest.fn();
  await runTask({ ...tools, handleTask, queues: { enqueue() {} } }, id);
  expect(handleTask).not.toHaveBeenCalled();
  expect(await night.tasks('prepare')).toMatchObject([{ status: 'done' }]);
  answer();
  expect(await night.mission()).not.toContain(AHEAD);
  expect(night.prompts()).toHaveLength(1);
});

test('a mission that is still waiting goes when its game ends', async () => {
  const night = await atNight();
  await night.prepare();
  expect(await night.storedContext()).toContain(AHEAD);
  await night.party.cancel();
  expect(await night.storedContext()).not.toContain(AHEAD);
});

test('a mission that is worded after its game has ended is not kept', async () => {
  const night = await atNight();
  const answer = await night.startPreparing();
  night.party.group.kickBot();
  await until('the end', async () => !(await rig().store.games.liveInChat(night.party.group.id)));
  answer();
  await rig().settle();
  const [{ id }] = await night.tasks('prepare');
  expect((await rig().store.jobs.record(id)).result.summary).toBe(
    'Worded the mission ahead (model)',
  );
  expect(await night.storedContext()).not.toContain(AHEAD);
});
