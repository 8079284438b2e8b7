import { setTimeout as sleep } from 'node:timers/promises';
import { LABELS, NO_LIMITS, startBotApi } from '@golare/fake-telegram';
import { Teardown } from '@golare/runtime';
import { Table } from '@golare/sandbox';
import { migrateServer } from '@golare/store';
import {
  describeWith,
  type PostgresServer,
  queryOnce,
  startPostgres,
  startRedis,
  until,
} from '@golare/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Shell } from './golare-process.fixture.ts';
import { RAISED_RATES, SIX_NAMES } from './rig.fixture.ts';

const TEST_TIMEOUT_MS = 400_000;
const PATIENCE_MS = 180_000;
/** No deadline comes while a test runs. */
const LONG_ROUND_SECONDS = 7200;
const LINE = 'jag litar inte på Ali';

/** The one test that halts its server has a server of its own. */
let servers: { shared: PostgresServer; halted: PostgresServer };

/** Every database that is created later is a copy of the template. */
async function startMigratedPostgres() {
  const postgres = await startPostgres();
  await migrateServer((await postgres.createDatabase()).replace(/\w+$/, 'template1'));
  return postgres;
}

async function setStage(teardown, { roundSeconds, server = 'shared' }) {
  const postgres = servers[server];
  const [redis, api] = await Promise.all([startRedis(), startBotApi({ limits: NO_LIMITS })]);
  teardown.add(() => Promise.all([redis.stop(), api.close()]));
  const databaseUrl = await postgres.createDatabase();
  const shell = new Shell({
    ...RAISED_RATES,
    BOT_TOKEN: api.token,
    TELEGRAM_API_ROOT: api.url,
    DATABASE_URL: databaseUrl,
    REDIS_URL: redis.url,
    QUICK_ROUND_SECONDS: String(roundSeconds),
  });
  teardown.add(() => shell.close());
  const people = SIX_NAMES.map((name) => api.person(name));
  const group = api.group({ members: people });
  const sql = (text) => queryOnce(databaseUrl, text);
  const seat = (choices) =>
    new Table({ api, group, people, timeoutMs: PATIENCE_MS, action: () => 'secure', ...choices });
  const untilRow = (query) => until(query, async () => (await sql(query))[0], PATIENCE_MS);
  return { api, postgres, redis, shell, people, group, sql, seat, untilRow };
}

/** Each of these waits for a real clock, so they run side by side. */
function serverTest(name, options, body) {
  async function run() {
    const teardown = new Teardown();
    try {
      await body(await setStage(teardown, options));
    } finally {
      await teardown.run();
    }
  }
  test.concurrent(name, run, TEST_TIMEOUT_MS);
}

function untilQuiet({ untilRow }) {
  return untilRow(`select where not exists (select from tasks where status <> 'done')
    and not exists (select from outbound where status in ('pending', 'sending', 'parked'))`);
}

async function countedLines(setup) {
  await untilQuiet(setup);
  const [{ lines }] = await setup.sql(
    `select sum((counter->'messages')::int)::int as lines from player_counters`,
  );
  return lines;
}

async function reachBallot({ shell, seat, group }) {
  const golare = await shell.start('start');
  const table = seat();
  await table.gather();
  await table.start();
  await table.playUntil(() => group.withButton(LABELS.yes));
  return { golare, ballot: group.withButton(LABELS.yes) };
}

describeWith(['postgres', 'redis-server'], 'real processes on Postgres and Redis', () => {
  beforeAll(async () => {
    servers = { shared: await startMigratedPostgres(), halted: await startMigratedPostgres() };
  }, PATIENCE_MS);
  afterAll(() => Promise.all(Object.values(servers).map((postgres) => postgres.stop())));

  serverTest(
    'kill -9 after a rejection, after an approval, during a reveal and in the finale',
    { roundSeconds: 36 },
    async (setup) => {
      const { api, shell, group, seat } = setup;
      let golare = await shell.start('start');
      const moments = [
        /Förra laget röstades ner/,
        /Du är med på stöt/,
        /Stöt \d (miss)?lyckades/,
        /Korten på bordet/,
      ];
      const stuck = [];
      // A call that hangs holds the process between marking a row and sending it.
      const hangs = moments.map((words, index) =>
        api.inject({
          kind: 'hang',
          method: 'sendMessage',
          when: ({ chat_id: chatId, text }) => {
            const found = words.exec(text);
            if (found) stuck[index] = { chatId, text };
            return found !== null;
          },
        }),
      );
      const table = seat({ vote: () => (stuck[0] ? 'yes' : 'no'), unansweredAfterMs: 10_000 });
      await table.gather();
      await table.start();
      const playing = table.playUntil(() => group.withButton(LABELS.rematch));
      for (const hang of hangs) {
        await api.waitFor(() => hang.hits > 0, { timeoutMs: PATIENCE_MS });
        await golare.end('SIGKILL');
        golare = await shell.start('start');
      }
      await playing;
      await untilQuiet(setup);

      for (const { chatId, text } of stuck) {
        const sent = api.calls.filter(
          (call) => call.method === 'sendMessage' && call.chatId === chatId && call.status === 200,
        );
        const firstLine = text.split('\n')[0];
        expect(sent.filter(({ params }) => params.text.startsWith(firstLine))).toHaveLength(1);
      }
      expect(
        await setup.sql(`select key from outbound where status <> 'sent' and priority < 3`),
      ).toEqual([]);
      expect(await setup.sql(`select state->'phase'->>'reason' as reason from games`)).toEqual([
        { reason: 'finished' },
      ]);
    },
  );

  serverTest(
    'a game survives a killed worker, FLUSHALL and a killed gateway, and a replay sends nothing',
    { roundSeconds: 48 },
    async (setup) => {
      const { api, shell, redis, group, people, seat, sql, untilRow } = setup;
      const [gateway, worker] = await Promise.all([shell.start('gateway'), shell.start('worker')]);
      const table = seat({ chat: () => LINE, unansweredAfterMs: 10_000 });
      await table.gather();
      await table.start();
      const playing = table.playUntil(() => group.withButton(LABELS.rematch));

      await untilRow('select from whispers');
      await worker.end('SIGKILL');
      await untilRow(`select from tasks where status = 'pending'`);
      await redis.command('FLUSHALL');
      await gateway.end('SIGKILL');
      await Promise.all([shell.start('gateway'), shell.start('worker')]);
      await playing;
      await untilQuiet(setup);

      const whispers = await sql('select user_id::int as id, text from whispers where delivered');
      expect(whispers).not.toEqual([]);
      const sent = () => api.calls.filter(({ method }) => /^(send|edit)/.test(method));
      for (const { id, text } of whispers) {
        expect(
          sent().filter(({ chatId, params }) => chatId === id && params.text === text),
        ).toHaveLength(1);
      }

      const before = { sent: sent().length, lines: await countedLines(setup) };
      expect(await shell.run(['jobs', 'replay', '--all', '--apply'])).toMatchObject({ code: 0 });
      expect({ lines: await countedLines(setup), sent: sent().length }).toEqual(before);
      expect(people.map((person) => table.roleOf(person))).not.toContain(undefined);
    },
  );

  serverTest(
    'a worker dies twice on one job, and its line is counted once',
    { roundSeconds: LONG_ROUND_SECONDS },
    async (setup) => {
      const { shell, group, people, seat, sql, untilRow } = setup;
      await shell.start('gateway');
      await seat().gather();
      people[0].say(group, LINE);
      await untilRow('select from tasks');
      // The lock stops each worker just after it has claimed the task.
      const lock = 'do $$ begin lock table player_messages; perform pg_sleep(600); end $$';
      const locked = sql(lock).catch(() => undefined);
      const locker = `from pg_stat_activity where datname = current_database() and wait_event = 'PgSleep'`;
      await untilRow(`select ${locker}`);
      for (const attempt of [1, 2]) {
        const worker = await shell.start('worker');
        await untilRow(`select from tasks where attempts = ${attempt}`);
        await worker.end('SIGKILL');
      }
      await sql(`select pg_cancel_backend(pid) ${locker}`);
      await locked;
      await shell.start('worker');

      expect(await countedLines(setup)).toBe(1);
      expect(await sql('select attempts from tasks')).toEqual([{ attempts: 3 }]);
    },
  );

  serverTest(
    'of two gateways one works, and no deadline fires twice',
    { roundSeconds: 24 },
    async (setup) => {
      const { api, shell, group, seat, sql, untilRow } = setup;
      const gateways = await Promise.all([shell.start('gateway'), shell.start('gateway')]);
      const table = seat();
      await table.gather();
      await table.start();
      await group.waitForMessage(/försök 2 av/, { timeoutMs: PATIENCE_MS });
      const active = gateways.filter(({ output }) => output().includes('This gateway is active'));
      expect(active).toHaveLength(1);
      expect(api.refusals).toEqual([]);

      // Suspended past its lease, it wakes with a deadline due and believes itself in charge.
      active[0].child.kill('SIGSTOP');
      await untilRow('select from gateway_lease where epoch > 1');
      active[0].child.kill('SIGCONT');
      await group.waitForMessage(/Kaos! Stöt 1/, { timeoutMs: PATIENCE_MS });
      await until(
        'it to step down',
        () => active[0].output().includes('Lost the lease'),
        PATIENCE_MS,
      );

      const timeOuts = await sql(`select event->'attempt' as attempt from game_events
      where event->>'type' = 'nomination_timed_out' and event->>'round' = '1' order by version`);
      expect(timeOuts).toEqual([{ attempt: 1 }, { attempt: 2 }, { attempt: 3 }]);
      expect(group.botMessages.filter(({ text }) => /Kaos! Stöt 1/.test(text))).toHaveLength(1);
    },
  );

  serverTest(
    'the database is away for 5 s, and no vote or chat line is lost',
    { roundSeconds: LONG_ROUND_SECONDS, server: 'halted' },
    async (setup) => {
      const { postgres, group, people } = setup;
      const { golare, ballot } = await reachBallot(setup);
      await postgres.halt();
      const answers = [];
      for (const person of people) {
        person.say(group, LINE);
        void person.press(ballot, LABELS.yes).then(({ text }) => answers.push(text));
      }
      await sleep(5000);
      expect(answers).toEqual([]);
      await postgres.resume();

      await group.waitForMessage(/JA \(6\)/, { timeoutMs: PATIENCE_MS });
      expect(await countedLines(setup)).toBe(people.length);
      expect(golare.output()).not.toContain('"level":"error"');
    },
  );

  serverTest(
    'while Redis is away the game goes on, and the chat is counted once it is back',
    { roundSeconds: LONG_ROUND_SECONDS },
    async (setup) => {
      const { redis, group, people } = setup;
      const { ballot } = await reachBallot(setup);
      await redis.stop();
      for (const person of people) {
        person.say(group, LINE);
        await person.tap(ballot, LABELS.yes, { timeoutMs: PATIENCE_MS });
      }
      await group.waitForMessage(/JA \(6\)/, { timeoutMs: PATIENCE_MS });
      expect(await setup.sql('select from player_counters')).toEqual([]);

      await redis.resume();
      expect(await countedLines(setup)).toBe(people.length);
    },
  );
});
