import { execFileSync } from 'node:child_process';
import { LABELS } from '@golare/fake-telegram';
import { describeWith, freePort, startOpenAiServer, startTcpProxy, until } from '@golare/testing';
import { expect } from '@jest/globals';
import { clockBehind } from './golare-process.fixture.ts';
import {
  countedLines,
  LINE,
  LONG_ROUND_SECONDS,
  PATIENCE_MS,
  reachBallot,
  useServers,
} from './servers.fixture.ts';
import { warningsIn } from './warnings.fixture.ts';

const NO_DEADLINE = { roundSeconds: LONG_ROUND_SECONDS };
const EMBEDDED = { DATABASE_URL: '', REDIS_URL: '', DATA_DIR: 'data' };
const PATIENT = { timeoutMs: PATIENCE_MS };

async function proxyFor({ urls, teardown }, setting) {
  const proxy = await startTcpProxy(urls[setting]);
  teardown.add(proxy.close);
  return proxy;
}

async function statusOf(url) {
  const response = await fetch(url);
  return `${response.status} ${(await response.text()).trim()}`;
}

function untilReadyz(url, status) {
  return until(status, async () => (await statusOf(`${url}/readyz`)) === status, PATIENCE_MS);
}

describeWith(['postgres', 'redis-server', 'prlimit'], 'real processes', () => {
  const serverTest = useServers();

  serverTest('votes and chat outlast silent Postgres connections', NO_DEADLINE, async (setup) => {
    const { group, people } = setup;
    const proxy = await proxyFor(setup, 'DATABASE_URL');
    const { golare, ballot } = await reachBallot(setup, { DATABASE_URL: proxy.url });
    proxy.silence();
    for (const person of people) {
      person.say(group, LINE);
      void person.press(ballot, LABELS.yes);
    }

    await group.waitForMessage(/JA \(6\)/, PATIENT);
    expect(await countedLines(setup)).toBe(people.length);
    await untilReadyz(golare.url, '200 ready');
    expect(golare.output()).not.toContain('"level":"error"');
  });

  serverTest('tasks run again after silent Redis connections', NO_DEADLINE, async (setup) => {
    const { group, people, untilRow } = setup;
    const proxy = await proxyFor(setup, 'REDIS_URL');
    const { golare } = await reachBallot(setup, { REDIS_URL: proxy.url });
    proxy.silence();
    expect(await statusOf(`${golare.url}/readyz`)).toBe('503 Redis does not answer');
    for (const person of people) person.say(group, LINE);

    await untilRow(`select from player_counters having count(*) = ${people.length}`);
    await untilReadyz(golare.url, '200 ready');
    expect(await golare.end('SIGTERM')).toBe(0);
  });

  serverTest('a service that starts first waits for each server', NO_DEADLINE, async (setup) => {
    const settings = {
      Telegram: 'TELEGRAM_API_ROOT',
      Postgres: 'DATABASE_URL',
      Redis: 'REDIS_URL',
    };
    const env = { PORT: String(await freePort()) };
    const proxies = new Map();
    for (const [server, setting] of Object.entries(settings)) {
      const proxy = await proxyFor(setup, setting);
      proxy.greetWith(server === 'Telegram' ? 'reset' : 'silence');
      proxies.set(server, proxy);
      env[setting] = proxy.url;
    }
    const golare = await setup.shell.launch('start', { env, ready: /Waiting for Telegram/ });
    const url = `http://127.0.0.1:${env.PORT}`;

    for (const [server, proxy] of proxies) {
      await untilReadyz(url, `503 Waiting for ${server}`);
      expect(await statusOf(`${url}/healthz`)).toMatch(/^200/);
      proxy.greetWith('server');
    }
    await setup.seat().gather();
    expect(golare.output().match(/(?<=Waiting for )\w+/g)).toEqual(Object.keys(settings));
  });

  serverTest('a refused password stops the start', NO_DEADLINE, async ({ shell, urls, redis }) => {
    await redis.command('config', 'set', 'requirepass', 'right');
    const wrong = {
      DATABASE_URL: urls.DATABASE_URL.replace('postgres@', 'golare:hunter2@'),
      REDIS_URL: urls.REDIS_URL.replace('//', '//:hunter2@'),
    };
    for (const [setting, url] of Object.entries(wrong)) {
      const { code, stderr } = await shell.run(['worker'], { [setting]: url });
      expect([code, stderr]).toEqual([1, expect.stringMatching(`^error: .*password.*${setting}`)]);
      expect(stderr).not.toContain('hunter2');
    }
  });

  serverTest('a worker whose clock is 15 s behind pays once a text', NO_DEADLINE, async (setup) => {
    const { shell, seat, sql, untilRow, teardown } = setup;
    const model = await startOpenAiServer();
    teardown.add(model.close);
    // The answer takes longer than a sweep, which hands out any task whose hold seems to be over.
    model.always({ kind: 'default', delayMs: 6000 });
    const keys = { OPENAI_API_KEY: model.apiKey, OPENAI_BASE_URL: model.url };
    await Promise.all([shell.start('gateway'), shell.start('worker', keys, clockBehind(15_000))]);
    const table = seat();
    await table.gather();
    await table.closeLobby();
    await untilRow(`select from tasks where queue = 'writing' having bool_and(status = 'done')`);

    // Attempts are not counted, since a worker that a busy machine stalls rightly loses its hold.
    const tasks =
      await sql(`select claimed_at > extract(epoch from created_at) * 1000 - 7500 as "isOnTime"
      from tasks where queue = 'writing'`);
    expect(tasks).not.toEqual([]);
    expect(tasks).toEqual(model.requests.map(() => ({ isOnTime: true })));
  });

  serverTest("votes count after the machine's clock steps back", NO_DEADLINE, async (setup) => {
    const { group, people } = setup;
    // The embedded database's clock steps with that of its process.
    const { golare, ballot } = await reachBallot(setup, EMBEDDED, clockBehind(0, 3_600_000));
    golare.child.kill('SIGUSR2');
    await until('the step', () => golare.output().includes('The clock stepped back'));
    for (const person of people) await person.tap(ballot, LABELS.yes, PATIENT);

    await group.waitForMessage(/JA \(6\)/, PATIENT);
    await setup.api.waitFor(() => people.some(({ dm }) => dm.withButton(LABELS.secure)), PATIENT);
    expect(warningsIn(golare.output())).toEqual([]);
  });

  serverTest(
    'a full disk ends the process with the cause, and loses no vote',
    NO_DEADLINE,
    async (setup) => {
      const { shell, group, people } = setup;
      const { golare, ballot } = await reachBallot(setup, EMBEDDED);
      for (const person of people.slice(0, 3)) await person.tap(ballot, LABELS.yes, PATIENT);
      // From here on, the kernel refuses the process's every write to a file.
      execFileSync('prlimit', ['--pid', String(golare.child.pid), '--fsize=0']);
      for (const person of people.slice(3)) void person.press(ballot, LABELS.yes);

      expect(await until('it to exit', () => golare.child.exitCode, PATIENCE_MS)).toBe(1);
      expect(golare.output()).toMatch(
        /error: The embedded database stopped \(could not write.*DATA_DIR/,
      );
      await shell.start('start', EMBEDDED);
      await group.waitForMessage(/JA \(6\)/, PATIENT);
    },
  );
});
