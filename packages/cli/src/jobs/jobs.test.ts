import { join } from 'node:path';
import { playHalfway } from '@golare/e2e/mid-game';
import { Shell } from '@golare/e2e/process';
import { startRig } from '@golare/e2e/rig';
import { discardJobs, listJobs, retryJobs, showJob } from '@golare/jobs';
import { explainJob } from '@golare/jobs/explain';
import { Replayer } from '@golare/jobs/replay';
import { loadSettings } from '@golare/runtime';
import { parseJobId } from '@golare/store';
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
const retry = (...ids) => retryJobs(rig.store, { ids }, rig.clock.now());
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

  test('list filters by player, group, kind and time', async () => {
    const whispers = await list({ kind: 'whisper' });
    const [{ player, id }] = whispers;
    expect(whispers).toEqual((await list()).filter(({ cause }) => cause === 'whisper'));
    expect(await list({ player: player.toUpperCase(), chatIds: [game.group.id] })).toEqual(
      whispers.filter((job) => job.player === player),
    );
    expect(await list({ chatIds: [game.group.id] })).toEqual(await list());
    expect(await list({ chatIds: [-1] })).toEqual([]);
    const dms = await list({ player, kind: 'message' });
    expect(new Set(dms.map(({ queue, player: to }) => `${queue} ${to}`))).toEqual(
      new Set([`outbound ${player}`]),
    );

    await rig.sql(`update tasks set created_at = '2020-05-05T12:00Z' where id = $1`, [id]);
    const noon = Date.parse('2020-05-05T12:00Z');
    expect(await list({ since: noon, until: noon + 1 })).toMatchObject([{ id }]);
    expect(await list({ until: noon })).toEqual([]);
    await rig.sql('update tasks set created_at = $2 where id = $1', [id, whispers[0].createdAt]);
    await expect(list({ player: 'Bo' })).rejects.toThrow('No player is called Bo');
  });

  test("two commands lead from a name and a day to a whisper's reasons", async () => {
    const whispers = await list({ kind: 'whisper' });
    const explained = await Promise.all(
      whispers.map(({ id }) => explainJob(rig.store, id, { chat: false })),
    );
    const { id, plans } = explained.find(({ plans }) =>
      plans[0].topics.some(({ kind }) => kind === 'accuses'),
    );
    await rig.sql(`update tasks set created_at = now() - interval '1 day' where id = $1`, [id]);

    const filters = ['--group', 'GÄNG!', '--player', plans[0].to, '--day', 'yesterday'];
    const found = await shell.run(['jobs', 'list', ...filters]);
    expect(found.stdout.match(/^ *\d+/gm).map(Number)).toEqual([Number(id)]);
    const { stdout } = await shell.run(['jobs', 'explain', id]);
    expect(stdout).toMatch(/Trigger: .* in round \d\. It comes from job \d+/);
    expect(stdout).toMatch(/The whisper to \w+, round \d\n +It is .*\n +His stance is /);
    expect(stdout).toMatch(
      /UTC, \w+ accused Nora: ⟦line \d+⟧.*No model was set.*Message to \w+ \(sent\)/s,
    );
    expect(stdout).not.toContain('jag lovar');
    expect(JSON.stringify(await explainJob(rig.store, id, { chat: true }))).toContain(
      'accused Nora: Nora är golare, jag lovar',
    );
  }, 120_000);

  test('every job can be explained, and a message by the task that worded it', async () => {
    for (const { id } of await list()) {
      expect(await explainJob(rig.store, id, { chat: true })).toMatchObject({
        id,
        trigger: expect.any(String),
        notes: [],
      });
    }
    const whisper = await newest('whisper');
    const message = (await list({ kind: 'message' })).find(({ key }) => key === whisper.key);
    expect(await explainJob(rig.store, message.id, { chat: false })).toMatchObject({
      id: whisper.id,
    });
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
       values ('stuck', $1, $2, 'parked', '{"v": 1, "text": "Till slut"}', 1, 1, $3, null),
              ('note', $1, $2, 'parked', '{"v": 1, "text": ""}', 1, 1, $3, $2)`,
      [game.id, sara.id, rig.clock.now()],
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

    const results = await retryJobs(rig.store, { ids: [], all: true }, rig.clock.now());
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

  test('a retry sends nothing that has gone stale, and discard drops what is parked', async () => {
    const [{ queued_at: began }] = await rig.sql(
      `select min(queued_at)::float8 as queued_at from outbound where gate like 'r1%'`,
    );
    const now = rig.clock.now();
    const stale = [
      ['old ballot', game.id, 'r1a1:vote', now, null],
      ['old notice', game.id, null, began, null],
      ['old gossip', game.id, null, now, now],
      ['old reply', null, null, now - 7_200_000, null],
    ];
    for (const row of stale) {
      await rig.sql(
        `insert into outbound (key, game_id, gate, queued_at, expires_at, chat_id, status, content, send_priority, edit_priority)
         values ($1, $2, $3, $4, $5, $6, 'parked', '{"v": 1, "text": "För sent"}', 1, 1)`,
        [...row, game.group.id],
      );
    }
    const late = await park('late', { v: 1, kind: 'remark', key: 'late', expiresAt: now });
    const ids = (await list({ status: 'parked' }))
      .filter(({ key }) => key.startsWith('old'))
      .map(({ id }) => id);
    const before = sends();
    // With no record of its failure, getting through proves nothing.
    await rig.sql('update tasks set claimed_at = $2 where id = $1', [late, now]);
    expect(await replay({ ids: [late] })).toMatchObject([
      { replayed: 'Expired', verdict: 'uncompared' },
    ]);
    expect((await retry(...ids, late)).map(({ detail }) => detail)).toEqual([
      ...stale.map(() => expect.stringContaining('gone stale')),
      expect.stringContaining('send nothing'),
    ]);
    await until(
      'the late remark',
      async () => (await showJob(rig.store, late)).result === 'Expired',
    );

    const unwanted = await park('unwanted', { v: 1, kind: 'remark', key: 'x', expiresAt: now * 2 });
    expect(await discardJobs(rig.store, { ids: [late] })).toMatchObject([{ outcome: 'refused' }]);
    const results = await discardJobs(rig.store, { ids: [], all: true });
    expect(results.map(({ outcome }) => outcome)).toEqual(Array(7).fill('discarded'));
    expect(await replay({ ids: [unwanted] })).toMatchObject([{ verdict: 'uncompared' }]);
    await rig.settle();
    expect([await list({ status: 'parked' }), sends()]).toEqual([[], before]);
  });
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
    const { id, effects } = jobs.find(({ cause }) => cause === 'game_ended');
    const told = await rig.sql('select distinct user_id from whispers where delivered');
    expect(told).not.toEqual([]);
    expect(effects.map(({ verdict }) => verdict)).toEqual(told.map(() => 'same'));
    const { messages } = await explainJob(rig.store, String(id), { chat: false });
    const names = told.map(
      ({ user_id }) => game.people.find((one) => one.id === Number(user_id)).name,
    );
    expect(messages.map(({ to }) => to).sort()).toEqual(names.sort());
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
