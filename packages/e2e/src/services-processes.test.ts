import { setTimeout as sleep } from 'node:timers/promises';
import { LABELS } from '@golare/fake-telegram';
import { describeWith, until } from '@golare/testing';
import { expect } from '@jest/globals';
import {
  countedLines,
  LINE,
  LONG_ROUND_SECONDS,
  PATIENCE_MS,
  reachBallot,
  untilQuiet,
  useServers,
} from './servers.fixture.ts';

describeWith(['postgres', 'redis-server'], 'real processes on Postgres and Redis', () => {
  const serverTest = useServers();
  /** The one test that halts its server has a server of its own. */
  const haltingTest = useServers();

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
        await setup.sql(
          `select key from outbound where status <> 'sent' and priority < golare_priority('gossip')`,
        ),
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

  haltingTest(
    'the database is away for 5 s, and no vote or chat line is lost',
    { roundSeconds: LONG_ROUND_SECONDS },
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
