import { LABELS, NO_LIMITS, startBotApi } from '@golare/fake-telegram';
import { Teardown } from '@golare/runtime';
import { Table } from '@golare/sandbox';
import { describeWith, startOpenAiServer, startSupabase } from '@golare/testing';
import { expect, test } from '@jest/globals';
import { Shell } from './golare-process.fixture.ts';
import { RAISED_RATES, SIX_NAMES } from './rig.fixture.ts';
import { startServers } from './servers.fixture.ts';
import { warningsIn } from './warnings.fixture.ts';

const GAME_TIMEOUT_MS = 240_000;
const CHAT = 'kebaben på torget smakade misstänkt';
const MODEL_SAYS = 'Min mage kurrar när vissa går förbi porten.';

/** Each of these waits for a real clock, so they run side by side. */
function gameTest(name, roundSeconds, body) {
  async function run() {
    const teardown = new Teardown();
    const api = await startBotApi({ limits: NO_LIMITS });
    const model = await startOpenAiServer();
    model.always({ kind: 'say', text: MODEL_SAYS });
    const shell = new Shell({
      ...RAISED_RATES,
      BOT_TOKEN: api.token,
      TELEGRAM_API_ROOT: api.url,
      OPENAI_API_KEY: model.apiKey,
      OPENAI_BASE_URL: model.url,
      QUICK_ROUND_SECONDS: String(roundSeconds),
    });
    teardown.add(() => Promise.all([api.close(), model.close()]));
    const people = SIX_NAMES.map((person) => api.person(person));
    const group = api.group({ members: people });
    const seat = (choices) => new Table({ api, group, people, action: () => 'secure', ...choices });
    try {
      await body({ api, model, shell, people, group, seat, teardown });
    } finally {
      await shell.close();
      await teardown.run();
    }
  }
  test.concurrent(name, run, GAME_TIMEOUT_MS);
}

async function playWithGossip({ api, model, people, seat }) {
  const table = seat({ chat: () => CHAT });
  await table.gather();
  await table.start();
  await table.play();

  expect(api.refusals).toEqual([]);
  expect(JSON.stringify(model.requests)).toContain(CHAT);
  const dms = people.flatMap(({ dm }) => dm.botMessages);
  expect(dms.filter((dm) => dm.protected && dm.text.includes(MODEL_SAYS))).not.toEqual([]);
}

gameTest('`start` plays a game on the embedded database, and stops cleanly', 48, async (setup) => {
  const golare = await setup.shell.start('start');
  await playWithGossip(setup);

  const { stdout } = await setup.shell.run(['cost', '--json']);
  expect(JSON.parse(stdout)).toMatchObject([{ status: 'ended' }]);
  expect(await golare.end('SIGINT')).toBe(0);
  expect(warningsIn(golare.output())).toEqual([]);
});

gameTest('kill -9 mid-vote and mid-reveal loses no vote and no message', 48, async (setup) => {
  const { api, shell, people, group, seat } = setup;
  let golare = await shell.start('start');
  const crash = async (meanwhile) => {
    await golare.end('SIGKILL');
    meanwhile();
    golare = await shell.start('start');
  };
  const table = seat({ vote: ({ pickers }) => (pickers === 1 ? null : 'yes') });
  await table.gather();
  await table.start();
  await table.playUntil(() => group.withButton(LABELS.yes));

  const ballot = group.withButton(LABELS.yes);
  for (const person of people.slice(0, 2)) await person.tap(ballot, LABELS.yes);
  await crash(() => {
    for (const person of people.slice(2, 4)) void person.press(ballot, LABELS.yes);
    for (const person of people.slice(4)) void person.press(ballot, LABELS.no);
  });
  const isReveal = ({ text }) => /Ligan 1/.test(text);
  const stuck = api.inject({ kind: 'hang', method: 'sendMessage', when: isReveal });
  await table.playUntil(() => stuck.hits > 0 || group.botMessages.some(isReveal));
  expect(ballot.text).toMatch(/JA \(4\).*NEJ \(2\)/s);
  await crash(() => undefined);
  await table.play();

  expect(stuck.hits).toBe(1);
  // A tap made while the bot was down may be too old to answer. Its vote counts all the same.
  expect(api.refusals.filter(({ description }) => !/query is too old/.test(description))).toEqual(
    [],
  );
  const reveals = group.botMessages.filter(({ text }) => /^\P{L}*Stöt \d.* lyckades/u.test(text));
  expect(reveals).toHaveLength(3);
});

describeWith(['postgres', 'redis-server'], 'as separate processes', () => {
  gameTest('one gateway and two workers play a game on Postgres and Redis', 36, async (setup) => {
    const { shell, teardown } = setup;
    const servers = await startServers(teardown);
    expect((await shell.run(['migrate'], servers)).stdout).toContain('Applied');
    const services = await Promise.all([
      shell.start('gateway', { ...servers, OPENAI_API_KEY: '' }),
      ...[1, 2].map(() => shell.start('worker', { ...servers, BOT_TOKEN: '' })),
    ]);
    await playWithGossip(setup);
    expect(await Promise.all(services.map(({ end }) => end('SIGTERM')))).toEqual([0, 0, 0]);
  });

  gameTest('a game passes through the supabase-js driver', 36, async (setup) => {
    const { DATABASE_URL, REDIS_URL } = await startServers(setup.teardown);
    const supabase = await startSupabase(DATABASE_URL);
    setup.teardown.add(supabase.stop);
    await setup.shell.run(['migrate'], { DATABASE_URL });
    const keys = { SUPABASE_URL: supabase.url, SUPABASE_SECRET_KEY: supabase.secretKey };
    await setup.shell.start('start', { ...keys, REDIS_URL });
    await playWithGossip(setup);
  });
});
