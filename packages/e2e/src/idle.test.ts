import { setImmediate as nextTurn } from 'node:timers/promises';
import { workerService } from '@golare/analysis-worker';
import { gatewayService } from '@golare/bot-gateway';
import { NO_LIMITS, startBotApi } from '@golare/fake-telegram';
import { embeddedInfrastructure, Host, listen, routesOf } from '@golare/host';
import { createLogger, loadSettings, Teardown } from '@golare/runtime';
import { Table } from '@golare/sandbox';
import { openScratch, openSharedClock } from '@golare/store';
import { until } from '@golare/testing';
import { afterAll, beforeAll, expect, jest, test } from '@jest/globals';
import { readSource } from './repository.fixture.ts';
import { RAISED_RATES, SIX_NAMES } from './rig.fixture.ts';

const [SECOND, MINUTE] = [1000, 60_000];
const COMPOSE = readSource('docker-compose.yml');
const HEALTH_CHECK_MS = SECOND * /\/readyz[\s\S]*?interval: (\d+)s/.exec(COMPOSE)[1];

// Every process's timers and the database's clock move only when a test lets time pass.
let now = Date.parse('2027-01-18T10:00:00+01:00');
const alarms = new Set();
const timers = {
  now: () => now,
  monotonic: () => now,
  after(ms, ring) {
    const alarm = { at: now + ms, ring };
    alarms.add(alarm);
    return () => alarms.delete(alarm);
  },
};
const teardown = new Teardown();
const log = createLogger('silent');
const calls = [];
const processes = [];
let api;
let settings;
let infrastructure;
let port;
let gateway;

/** Starts a service as its own process would: with its own clock and health check. */
async function startProcess(service) {
  const counted = {
    call(name, args) {
      const answer = port.call(name, args);
      calls.push({ name, answer });
      return answer;
    },
  };
  const clock = await openSharedClock(counted, timers);
  const own = { port: clock.port, queues: infrastructure.queues, isEmbedded: false };
  const host = new Host({ infrastructure: own, clock, timers, log });
  const running = host.start(service);
  const http = await listen({ host: '127.0.0.1', port: 0 }, log);
  http.serve(routesOf(host, infrastructure.queues, settings.http));
  teardown.add(() => Promise.all([host.stop(), http.close(), clock.stop()]));
  await running.started;
  return { host, running, url: http.url };
}

/** Lets time pass, with compose's health checks, and gives the calls that the database got. */
async function pass(ms) {
  const from = calls.length;
  for (const end = now + ms; now < end; ) {
    now += SECOND / 2;
    for (const alarm of [...alarms]) if (alarm.at <= now && alarms.delete(alarm)) alarm.ring();
    for (let seen = -1; seen < calls.length; ) {
      seen = calls.length;
      await Promise.allSettled(calls.slice(-20).map(({ answer }) => answer));
      await nextTurn();
    }
    if (now % HEALTH_CHECK_MS > 0) continue;
    for (const { url } of processes) expect((await fetch(`${url}/readyz`)).status).toBe(200);
  }
  return calls.slice(from).map(({ name }) => name);
}

async function callsAMinute() {
  await pass(30 * SECOND);
  return (await pass(5 * MINUTE)).length / 5;
}

beforeAll(async () => {
  const dateNow = jest.spyOn(Date, 'now').mockImplementation(timers.now);
  teardown.add(() => dateNow.mockRestore());
  api = await startBotApi({ limits: NO_LIMITS, now: timers.now });
  port = await openScratch();
  infrastructure = await embeddedInfrastructure(port, log);
  teardown.add(() => Promise.all([infrastructure.close(), api.close()]));
  const bot = { BOT_TOKEN: api.token, TELEGRAM_API_ROOT: api.url, ...RAISED_RATES };
  settings = loadSettings('start', { ...bot, QUICK_ROUND_SECONDS: '7200' });
  for (let workers = 0; workers < 4; workers++) {
    processes.push(await startProcess(workerService(settings, { gatherMs: 0 })));
  }
  gateway = await startProcess(await gatewayService(settings));
  processes.push(gateway);
});
afterAll(() => teardown.run());

test('a gateway and four workers with no game make at most 20 calls a minute', async () => {
  expect(await callsAMinute()).toBeLessThanOrEqual(20);
});

test('so they do while a game waits, and its deadline wakes the gateway in time', async () => {
  const people = SIX_NAMES.map((name) => api.person(name));
  const group = api.group({ members: people });
  const table = new Table({ api, people, group });
  let isDealt = false;
  const dealing = table
    .gather()
    .then(() => table.start())
    .finally(() => {
      isDealt = true;
    });
  while (!isDealt) await pass(SECOND);
  await dealing;
  await pass(2 * MINUTE);
  expect(await callsAMinute()).toBeLessThanOrEqual(20);

  const due = now + 20 * SECOND;
  await port.session.run((db) => db.query('update games set next_deadline = $1', [due]));
  expect(await pass(19 * SECOND)).toContain('golare_due_games');
});

test('an idle gateway takes up an order within five seconds', async () => {
  await pass(MINUTE);
  const { orders } = gateway.host.store;
  await orders.place('order-1', { type: 'unblock', chatId: -1 }, MINUTE);
  await pass(5 * SECOND);
  expect(await orders.collect('order-1')).toMatchObject({ result: 'done' });
});

test('a standby adds at most 12 calls a minute, and takes over within the lease', async () => {
  const standby = await startProcess(await gatewayService(settings));
  await pass(70 * SECOND);
  const asked = (await pass(MINUTE)).filter((name) => /lease_left|acquire_lease/.test(name));
  expect(asked.length).toBeLessThanOrEqual(12);
  await gateway.host.stop();
  processes.length = 0;
  await pass(8 * SECOND);
  await until('the standby to be active', () => standby.running.status() === 'active');
});
