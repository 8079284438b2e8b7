import { join } from 'node:path';
import { createTaskHandler, runTask } from '@golare/analysis-worker';
import { explainJob } from '@golare/jobs/explain';
import { Replayer } from '@golare/jobs/replay';
import { createLogger, createMetrics, loadSettings, Teardown } from '@golare/runtime';
import { describeWith, startOpenAiServer } from '@golare/testing';
import { loadPromptFiles } from '@golare/voice';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { playHalfway } from './backup/mid-game.fixture.ts';
import { withChangedBuild } from './changed-build.fixture.ts';
import { Shell } from './golare-process.fixture.ts';
import { startRig } from './rig.fixture.ts';
import { startServers } from './servers.fixture.ts';
import { tablesHolding } from './tables-holding.fixture.ts';

const HOUR_MS = 3_600_000;
const PATIENCE_MS = 300_000;
const CHECK = ['jobs', 'replay', '--all', '--check'];
const CHAT = /Nora är golare, jag lovar|vi får se hur det går/;
const prompts = loadPromptFiles();

async function embedded(shell) {
  return { DATA_DIR: join(shell.folder, 'data') };
}

/** The model quotes the chat whenever it can, and at times refuses or breaks its format. */
async function serversAndModel(_shell, teardown) {
  const [servers, model] = await Promise.all([startServers(teardown), startOpenAiServer()]);
  teardown.add(model.close);
  model.always(({ response_format, messages }) => {
    if (response_format?.json_schema?.name === 'tones') {
      return {
        kind: 'raw',
        content: '{"labels": [{"n": 1, "tone": "kaotisk", "statements": []}]}',
      };
    }
    const [quote] = CHAT.exec(messages.at(-1).content) ?? [];
    const turn = model.requests.length % 3;
    if (!quote) return { kind: turn === 0 ? 'refusal' : 'default' };
    return turn === 0
      ? { kind: 'raw', content: JSON.stringify({ text: quote }) }
      : { kind: 'say', text: `Någon skrev "${quote}", bre.` };
  });
  return {
    ...servers,
    OPENAI_API_KEY: model.apiKey,
    OPENAI_BASE_URL: model.url,
    TONE_MODEL: 'gpt-6-luna',
  };
}

/** One game, played in the order of these tests. */
function replayOn(setUp) {
  const shell = new Shell();
  const teardown = new Teardown();
  let env;
  let rig;
  let game;

  beforeAll(async () => {
    teardown.add(() => shell.close());
    env = await setUp(shell, teardown);
    rig = await startRig({ env });
    teardown.add(rig.close);
    game = await playHalfway(rig);
  }, PATIENCE_MS);
  afterAll(() => teardown.run());

  /** The replay has no model, and none of the settings that the game was played with. */
  async function replay(selection = { all: true }, parts = {}) {
    const { store, clock } = rig;
    const settings = loadSettings('tool', {});
    const replayer = new Replayer({ store, clock, settings, useModel: false, ...parts });
    const jobs = [];
    const options = { apply: false, check: true };
    for await (const job of replayer.replay({ ids: [], ...selection }, options)) jobs.push(job);
    return jobs;
  }

  const kindsThatAre = (verdicts, jobs) =>
    new Set(
      jobs.flatMap(({ effects }) =>
        effects.filter((e) => verdicts.includes(e.verdict)).map((e) => e.kind),
      ),
    );
  const changedKinds = (jobs) => kindsThatAre(['differs', 'new', 'missing'], jobs);

  test(
    'mid-game nothing differs, and every task of the game itself is compared',
    async () => {
      const jobs = await replay();
      expect(jobs.filter(({ verdict }) => !['same', 'uncompared'].includes(verdict))).toEqual([]);
      expect(jobs.filter(({ gameId, verdict }) => gameId && verdict !== 'same')).toEqual([]);
      expect([...kindsThatAre(['same'], jobs)]).toEqual(
        expect.arrayContaining(['reading', 'counter', 'whisper', 'context', 'prompt', 'message']),
      );
      expect(await shell.run(CHECK, env)).toMatchObject({
        code: 0,
        stdout: expect.stringMatching(
          /^\d+ replayed: \d+ the same, 0 different, \d+ not comparable, 0 failed/,
        ),
      });
    },
    PATIENCE_MS,
  );

  if (setUp === serversAndModel) {
    test(
      'a whisper is explained with each reply, its guard, the fallback and the cost',
      async () => {
        const [{ id }] = await rig.sql(
          `select task_id::text as id from task_runs where run->'wording'->'plan'->>'kind' = 'whisper'
         and run->'wording'->'replies' @> '[{"refusedBy": "quote"}]'`,
        );
        const { stdout } = await shell.run(['jobs', 'explain', id], env);
        expect(stdout).toMatch(
          /Reply \d\n +> Någon skrev "⟦line \d+⟧.*\n +Refused by the guard quote/,
        );
        expect(stdout).toMatch(
          /words were not used\n.*Cost\n +gpt-6-luna: \d+ tokens in.*In all \$0\.0*[1-9]/s,
        );
        expect(stdout).not.toMatch(CHAT);
        expect((await explainJob(rig.store, id, { chat: true })).prompt.user).toMatch(CHAT);
      },
      PATIENCE_MS,
    );
  }

  test('a changed prompt shows in the prompts of its kind, and nowhere else', async () => {
    const sv = { ...prompts.sv, whisper: `${prompts.sv.whisper}\nRimma.` };
    const jobs = await replay({ all: true }, { prompts: { ...prompts, sv } });
    expect(changedKinds(jobs)).toEqual(new Set(['prompt']));
    expect(jobs.filter(({ verdict }) => verdict === 'differs')).toEqual(
      jobs.filter(({ cause }) => cause === 'whisper'),
    );
  });

  test.each([
    [
      'lexicon',
      [/"kaotisk": 0\.7\b/g, '"kaotisk": -70'],
      /^(reading|counter) /,
      /stored +{"tone":"neutral"}\n +replay +{"tone":"kaotisk"}/,
    ],
    [
      'planner',
      [/hearsay: 0\.3/, 'hearsay: 1'],
      /^whisper /,
      /stored +{"angle":"face"}\n +replay +{"angle":"hearsay"}\n/,
    ],
  ])(
    'a changed %s fails the check, which shows just that',
    async (_name, change, kinds, shown) => {
      const { code, stdout } = await withChangedBuild(change, (build) =>
        shell.run(CHECK, env, build),
      );
      expect([code, stdout]).toEqual([1, expect.stringMatching(shown)]);
      const effects = stdout.match(/(?<=^ {2})\w+ \S+: (differs|new|missing)$/gm);
      expect(effects.filter((line) => !kinds.test(line))).toEqual([]);
    },
    PATIENCE_MS,
  );

  test(
    'a parked task fails again when its time has long passed, until its bug is gone',
    async () => {
      const [{ id, claimed_at }] = await rig.sql(
        `select id::int, claimed_at::float8 from tasks where payload->>'kind' = 'whisper' order by id desc`,
      );
      const buggy = { ...prompts, sv: { ...prompts.sv, whisper: null } };
      const workerAt = (clock) => {
        const quiet = { log: createLogger('silent'), metrics: createMetrics() };
        const parts = { ...quiet, store: rig.store, clock, queues: { enqueue: () => undefined } };
        const voice = { model: null, hasToneModel: false, gameBudgetUsd: 0, prompts: buggy };
        return { ...parts, handleTask: createTaskHandler({ ...parts, ...voice }) };
      };
      await rig.restart(async () => {
        await rig.sql(
          `update tasks set status = 'pending', attempts = 5, result = null, finished_at = null where id = $1`,
          [id],
        );
        await runTask(workerAt({ now: () => claimed_at }), id);
      });
      const ids = [String(id)];
      const clock = { now: () => rig.clock.now() + 9 * HOUR_MS };
      await rig.play(game.table);

      expect(await replay({ ids }, { clock, prompts: buggy })).toMatchObject([
        { status: 'parked', outcome: 'failed', notes: [expect.stringMatching(/^TypeError/)] },
      ]);
      expect((await explainJob(rig.store, ids[0], { chat: false })).stack).toMatch(
        /^TypeError.*\n +at .*build-prompt\.ts/,
      );
      const mended = { outcome: 'dry-run', replayed: 'Worded a whisper (offline)' };
      expect(await replay({ ids }, { clock })).toMatchObject([
        { ...mended, notes: [expect.stringContaining('no longer fails')] },
      ]);

      // A retry finds it expired, which must not hide the bug.
      await rig.store.jobs.retry({ kind: 'task', id });
      await runTask(workerAt(clock), id);
      await rig.settle();
      expect(await replay({ ids }, { clock, prompts: buggy })).toMatchObject([
        { stored: 'Expired', outcome: 'failed', stack: expect.stringContaining('build-prompt.ts') },
      ]);
      expect(await replay({ ids }, { clock })).toMatchObject([
        { ...mended, verdict: 'uncompared' },
      ]);
      expect((await explainJob(rig.store, ids[0], { chat: false })).notes).toEqual([
        expect.stringContaining('failed until its time had passed'),
      ]);
      await rig.sql('delete from tasks where id = $1', [id]);
    },
    PATIENCE_MS,
  );

  test(
    'days after the game no chat is left, and still nothing differs',
    async () => {
      expect(await tablesHolding(rig, CHAT)).toEqual([]);
      const jobs = await replay(
        { all: true },
        { clock: { now: () => rig.clock.now() + 150 * HOUR_MS } },
      );
      const needsChat = ({ cause }) => /^(count|relabel|draw)/.test(cause);
      expect(new Set(jobs.filter(needsChat).map(({ verdict }) => verdict))).toEqual(
        new Set(['uncompared']),
      );
      expect(jobs.filter((job) => !needsChat(job) && job.verdict !== 'same')).toEqual([]);
      expect(await shell.run(CHECK, env)).toMatchObject({ code: 0 });
    },
    PATIENCE_MS,
  );

  test(
    "a player's erasure takes the records, which leaves nothing to differ",
    async () => {
      const [{ id: userId }] = game.people;
      const [{ epoch }] = await rig.sql('select epoch from gateway_lease');
      await rig.store
        .fenced(epoch)
        .players.saveConsent({ chatId: game.group.id, userId, listen: false });
      expect(await rig.sql('select from task_runs')).toEqual([]);
      expect(new Set((await replay()).map(({ verdict }) => verdict))).toEqual(
        new Set(['uncompared']),
      );
    },
    PATIENCE_MS,
  );
}

describe('embedded, with the offline voice', () => replayOn(embedded));
describeWith(['postgres', 'redis-server'], 'on servers, with a model', () =>
  replayOn(serversAndModel),
);
