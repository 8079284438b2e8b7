import { join } from 'node:path';
import { playHalfway } from '@golare/e2e/mid-game';
import { Shell } from '@golare/e2e/process';
import { startRig } from '@golare/e2e/rig';
import { listJobs, parseJobId, retryJobs, showJob } from '@golare/jobs';
import { Replayer } from '@golare/jobs/replay';
import { loadSettings } from '@golare/runtime';
import { startOpenAiServer, until } from '@golare/testing';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { renderJob, renderList } from './render.ts';
import { renderReplayed } from './render-replay.ts';

// One game, played in the order of these tests.
const shell = new Shell({ DATA_DIR: 'data' });
let rig;
let game;

beforeAll(async () => {
  rig = await startRig({ env: { DATA_DIR: join(shell.folder, 'data') } });
  game = await playHalfway(rig);
}, 120_000);
afterAll(() => rig.close().finally(() => shell.close()));

async function replay(selection, { apply = false, useModel = false, env = {} } = {}) {
  const settings = loadSettings('tool', env);
  const replayer = new Replayer({ store: rig.store, clock: rig.clock, settings, useModel });
  const jobs = [];
  for await (const job of replayer.replay({ ids: [], ...selection }, { apply })) jobs.push(job);
  return jobs;
}

const list = (filter = {}) => listJobs(rig.store, { limit: 1000, ...filter });
const newest = async (cause) => (await list()).find((job) => job.cause.startsWith(cause));
const retry = (...ids) => retryJobs(rig.store, { ids });
const sends = () => rig.api.calls.filter(({ method }) => /^(send|edit)/.test(method)).length;

/** Changes with any write to a row, even of the same values. */
async function versionsOfAllRows() {
  const [{ tables }] = await rig.sql('select golare_backup_tables() as tables');
  const each = tables.map((table) => `select '${table}' || ctid || xmin as version from ${table}`);
  return rig.sql(`${each.join(' union all ')} order by 1`);
}

async function park(key, payload) {
  const [{ id }] = await rig.sql(
    `insert into tasks (key, queue, game_id, payload, status, attempts, retry_at, error)
     values ($1, 'game-events', $2, $3, 'parked', 6, 0, 'Error: out of order') returning id::text`,
    [key, game.id, JSON.stringify(payload)],
  );
  return id;
}

test('ids are taken as the list, the logs and BullMQ give them', () => {
  expect(['7', 'task-7-0', 'message-7', 'update-7'].map(parseJobId)).toEqual(
    ['task', 'task', 'message', 'update'].map((kind) => ({ kind, id: 7 })),
  );
  expect(['', '7-0', 'message-7-0', '-1', '9'.repeat(20)].map(parseJobId)).toEqual(
    Array(5).fill(null),
  );
});

describe('in a running game', () => {
  test('list filters by game, queue and status, and a count is found by its game', async () => {
    const all = await list();
    expect(new Set(all.map(({ queue }) => queue))).toEqual(
      new Set(['message-captured', 'game-events', 'writing']),
    );
    expect(await list({ gameId: game.id })).toEqual(all);
    expect(await list({ queue: 'writing' })).toEqual(
      all.filter(({ queue }) => queue === 'writing'),
    );
    expect(await list({ status: 'parked' })).toEqual([]);
    expect((await list({ queue: 'outbound', limit: 1 }))[0].id).toMatch(/^message-\d+$/);
    expect(renderList(all)).toMatch(/game-events +done +1 +\S+ +round_revealed/);
    await expect(list({ gameId: 'nothing' })).rejects.toThrow('There is no game nothing');
  });

  test('show gives the cause, the result and the message that was sent', async () => {
    const job = await showJob(rig.store, (await newest('whisper')).id);
    const [{ text }] = await rig.sql('select text from whispers where key = $1', [job.key]);
    expect(job.effects).toEqual([{ kind: 'message', key: job.key, value: text, status: 'sent' }]);
    expect(renderJob(job)).toMatch(/Attempts +1\n.*Result +Worded a whisper.*Effects/s);
  });

  test('a dry run of everything writes nothing, sends nothing and calls no model', async () => {
    const model = await startOpenAiServer();
    const env = { OPENAI_API_KEY: model.apiKey, OPENAI_BASE_URL: model.url };
    const before = [await versionsOfAllRows(), sends()];
    try {
      const jobs = await replay({ all: true }, { env });
      expect(jobs.map(({ outcome }) => outcome)).toEqual((await list()).map(() => 'dry-run'));
      expect(model.requests).toEqual([]);

      const ids = [(await newest('whisper')).id];
      const [worded] = await replay({ ids }, { env, useModel: true });
      expect([worded.replayed, model.requests.length]).toEqual(['Worded a whisper (model)', 1]);
      expect(renderReplayed(worded)).toMatch(
        /message \S+: differs\n( +stored +\S.*\n)+ +replay +\S/,
      );
      await replay({ ids }, { env: { ...env, GAME_BUDGET_USD: '0' }, useModel: true });
      expect(model.requests).toHaveLength(1);
    } finally {
      await model.close();
    }
    expect([await versionsOfAllRows(), sends()]).toEqual(before);
  });

  test('a replayed count reads its stored lines again, and shows a reading that differs', async () => {
    const { id } = await newest('count');
    const { messageIds } = (await showJob(rig.store, id)).payload;
    const verdicts = async () =>
      (await replay({ ids: [id] }))[0].effects.flatMap((e) =>
        e.kind === 'reading' ? e.verdict : [],
      );
    expect(await verdicts()).toEqual(messageIds.map(() => 'same'));
    await rig.sql(
      `update player_messages set reading = reading || '{"subject": "0"}' where id = $1`,
      [messageIds[0]],
    );
    expect(renderReplayed((await replay({ ids: [id] }))[0])).toMatch(
      /reading \d+: differs\n +stored +{"subject":"0"}\n/,
    );
  });

  test('a plan and its wording come out the same while the game stands where it stood', async () => {
    const { id: last } = await newest('whisper');
    await rig.advanceUntil(async () => (await newest('whisper')).id !== last);
    const ids = [(await newest('slot_reached')).id, (await newest('whisper')).id];
    const effects = (await replay({ ids })).flatMap((job) => job.effects);
    expect(new Set(effects.map(({ kind, verdict }) => `${kind} ${verdict}`))).toEqual(
      new Set(['whisper', 'excerpts', 'task', 'prompt', 'message'].map((kind) => `${kind} same`)),
    );
  });

  test('applying completes a parked task and what follows from it, once', async () => {
    const event = { type: 'slot_reached', slot: 'whisper', round: 2 };
    const { payload } = await showJob(rig.store, (await newest('slot_reached')).id);
    const id = await park('lost', {
      ...payload,
      event: { ...payload.event, ...event },
      version: 999,
    });
    expect((await list())[0]).toMatchObject({ id, status: 'parked', attempts: 6 });
    const [preview] = await replay({ ids: [id] });
    const planned = preview.effects.filter((e) => e.kind === 'whisper' && e.verdict === 'new');
    const before = sends();

    const done = await replay({ ids: [id] }, { apply: true });
    expect(done.map(({ cause, status }) => [cause, status])).toEqual([
      ['slot_reached', 'done'],
      ...planned.map(() => ['whisper', 'done']),
    ]);
    await rig.settle();
    expect(planned).not.toEqual([]);
    expect(await replay({ ids: [id] }, { apply: true })).toMatchObject([{ outcome: 'kept' }]);
    expect(sends() - before).toBe(planned.length);
  });

  test('a payload from a newer version gets a clear line, and stays parked', async () => {
    const id = await park('newer', { v: 2, kind: 'dance' });
    const line = expect.stringContaining('version 2, from a newer Golare');
    for (const apply of [false, true]) {
      expect(await replay({ ids: [id] }, { apply })).toMatchObject([
        { outcome: 'failed', notes: [line] },
      ]);
    }
    expect(await retry(id)).toEqual([{ id, outcome: 'refused', detail: line }]);
    expect(await showJob(rig.store, id)).toMatchObject({ status: 'parked', payload: { v: 2 } });
    await rig.sql('delete from tasks where id = $1', [id]);
  });

  test('the running services take up a retried task, message and tap, but no erased text', async () => {
    const [sara] = game.people;
    await park('again', { v: 1, kind: 'relabel', round: 1 });
    await rig.sql(
      `insert into outbound (key, game_id, chat_id, status, content, send_priority, edit_priority, queued_at, author_id)
       values ('stuck', $1, $2, 'parked', '{"v": 1, "text": "Till slut"}', 1, 1, 0, null),
              ('note', $1, $2, 'parked', '{"v": 1, "text": ""}', 1, 1, 0, $2)`,
      [game.id, sara.id],
    );
    const message = { message_id: 1, chat: { id: sara.id, type: 'private' } };
    const tap = { id: 'long-ago', from: sara.user, message, data: 'old' };
    for (const [index, body] of [{ callback_query: tap }, { message }].entries()) {
      await rig.sql(`insert into updates (update_id, status, payload) values ($1, 'parked', $2)`, [
        index + 1,
        JSON.stringify({ v: 1, update: { update_id: index + 1, ...body } }),
      ]);
    }
    expect(await list({ status: 'parked' })).toHaveLength(5);

    const results = await retryJobs(rig.store, { ids: [], all: true });
    const refused = results.filter(({ outcome }) => outcome === 'refused');
    expect(refused.map(({ detail }) => /text was erased/.test(detail))).toEqual([true, true]);
    for (const { id } of results.filter((result) => !refused.includes(result))) {
      await until(`job ${id}`, async () => (await showJob(rig.store, id)).status === 'done');
      expect(await retry(id)).toMatchObject([{ outcome: 'unneeded' }]);
    }
    expect(sara.dm.botMessages.filter(({ text }) => text === 'Till slut')).toHaveLength(1);
    expect((await list({ status: 'parked' })).map(({ key }) => key).sort()).toEqual([
      'note',
      'update-2',
    ]);
  });

  test.each([
    [{ ids: ['123456'] }, 'There is no job 123456'],
    [{ ids: ['1', 'x;y'] }, 'There is no job x;y'],
    [{ ids: ['update-2'] }, 'golare jobs retry'],
    [{ game: 'nothing' }, 'There is no game'],
    [{}, 'exactly one'],
    [{ ids: ['1'], all: true }, 'exactly one'],
  ])('replay of %j is refused', (selection, line) =>
    expect(replay(selection)).rejects.toThrow(line),
  );
});

describe('after the game', () => {
  beforeAll(() => rig.play(game.table), 120_000);

  test('a dry run says that the chat is purged, and still repeats the debrief', async () => {
    const jobs = await replay({ game: game.id });
    const counts = jobs.filter(({ cause }) => cause.startsWith('count'));
    expect(counts.map(({ stored }) => stored)).toContainEqual(
      expect.stringMatching(/^Counted [1-9]/),
    );
    expect(
      counts.filter(({ notes }) => !/purged, so the stored result is kept/.test(notes)),
    ).toEqual([]);
    const { effects } = jobs.find(({ cause }) => cause === 'game_ended');
    const told = await rig.sql('select distinct user_id from whispers where delivered');
    expect(told).not.toEqual([]);
    expect(effects.map(({ verdict }) => verdict)).toEqual(told.map(() => 'same'));
  });

  test('the real command applies all through the running instance, and nothing is sent', async () => {
    const before = [await versionsOfAllRows(), sends()];
    const { code, stdout } = await shell.run(['jobs', 'replay', '--all', '--apply', '--json']);
    await rig.settle();
    expect([code, new Set(JSON.parse(stdout).map(({ outcome }) => outcome))]).toEqual([
      0,
      new Set(['kept']),
    ]);
    expect([await versionsOfAllRows(), sends()]).toEqual(before);

    const unknown = await shell.run(['jobs', 'show', '123456']);
    expect(unknown).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/^error: .*123456.*\n$/),
    });
  }, 120_000);
});
