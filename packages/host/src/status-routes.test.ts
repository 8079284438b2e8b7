import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { openRedisQueues } from '@golare/queues';
import { createLogger, createMetrics, systemClock, Teardown } from '@golare/runtime';
import { createStore, openScratch } from '@golare/store';
import { describeWith, startRedis, until } from '@golare/testing';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { listen } from './http-server.ts';
import { embeddedInfrastructure } from './infrastructure.ts';
import { statusRoutes } from './status-routes.ts';

const log = createLogger('silent');
const teardown = new Teardown();
let port;
let embedded;

beforeAll(async () => {
  port = await openScratch();
  const { queues, close } = await embeddedInfrastructure(port, log);
  teardown.add(close);
  embedded = { store: createStore(port, systemClock), queues, services: [], gateway: null };
});
afterAll(() => teardown.run());

/** Always listens on loopback. `access.host` is only what the routes are told. */
async function serve(parts = {}, access = {}) {
  const settings = { host: '127.0.0.1', port: 0, adminToken: null };
  const http = await listen({ ...settings, orAnyPort: false }, log);
  teardown.add(http.close);
  const metrics = createMetrics();
  http.serve(statusRoutes({ ...embedded, metrics, ...parts }, { ...settings, ...access }));
  return async (path, options = {}) => {
    const [response] = await once(request(http.url + path, options).end(), 'response');
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  };
}

const storeOn = (call) => ({ store: createStore({ call }, systemClock) });
const gatewayThatIs = (status) => ({ gateway: { status: () => status } });

async function expectBoardToShowAJob(queues, hasWorkers) {
  const get = await serve({ queues });
  queues.enqueue([{ id: 41, queue: 'writing', attempts: 0 }]);
  const writing = await until('the job', async () => {
    const { body } = await get('/queues/api/queues?activeQueue=writing&status=waiting');
    return JSON.parse(body).queues.find(({ jobs }) => jobs.length > 0);
  });
  expect(writing).toMatchObject({ name: 'writing', hasWorkers, jobs: [{ data: { taskId: 41 } }] });
  return get;
}

test('a working service is healthy and ready', async () => {
  const get = await serve(gatewayThatIs('active'));
  expect(await get('/healthz')).toMatchObject({ status: 200 });
  expect(await get('/readyz?verbose')).toMatchObject({ status: 200 });
  expect(await get('/queuesque')).toMatchObject({ status: 404 });
});

test.each([
  ['a database that fails', storeOn(() => Promise.reject(new Error('away'))), /database/],
  ['a database that hangs', storeOn(() => new Promise(() => undefined)), /database/],
  ['another gateway', gatewayThatIs('standby'), /another gateway/],
  ['no word from Telegram', gatewayThatIs('connecting'), /Telegram/],
])('with %s it is healthy, but says why it is not ready', async (_name, parts, why) => {
  const get = await serve(parts);
  expect(await get('/healthz')).toMatchObject({ status: 200 });
  expect(await get('/readyz')).toMatchObject({ status: 503, body: expect.stringMatching(why) });
});

test('/metrics reads depth, age and parked work at each scrape, and never an old figure', async () => {
  let isAway = false;
  const metrics = createMetrics();
  const flaky = storeOn((...call) => (isAway ? Promise.reject(new Error()) : port.call(...call)));
  const get = await serve({ ...flaky, metrics });
  const scrape = async () => (await get('/metrics')).body;
  expect(await scrape()).toContain('golare_queue_depth{queue="writing"} 0\n');

  await embedded.store.tasks.parkJob({ queue: 'writing', payload: { v: 9 }, error: 'Too new' });
  await port.session.run((db) =>
    db.exec(`insert into tasks (key, queue, payload, retry_at, created_at)
             values ('old', 'writing', '{}', 0, now() - interval '1000 seconds')`),
  );
  metrics.rateLimited.inc();
  const busy = await scrape();
  expect(busy).toContain('golare_queue_depth{queue="writing"} 1\n');
  expect(busy).toMatch(/^golare_queue_age_seconds\{queue="writing"\} 1\d{3}\b/m);
  expect(busy).toContain('golare_parked{kind="tasks"} 1\n');
  expect(busy).toMatch(/^process_resident_memory_bytes \d+/m);

  isAway = true;
  const blind = await scrape();
  expect(blind).toContain('golare_up{part="database"} 0\n');
  expect(blind).toContain('golare_telegram_429_total 1\n');
  expect(blind).not.toMatch(/^golare_(queue|parked|games|gateway_active)/m);
});

test('/metrics counts games, also where there are none, and tells whether a gateway is active', async () => {
  const get = await serve({ services: ['worker'] });
  const scrape = async () => (await get('/metrics')).body.split('\n');
  expect(await scrape()).toEqual(
    expect.arrayContaining([
      'golare_running{service="worker"} 1',
      'golare_games{status="running"} 0',
      'golare_games_held{reason="unreadable"} 0',
      'golare_games_overdue 0',
      'golare_gateway_active 0',
    ]),
  );
  await embedded.store.lease.acquire({ holder: 'another', botId: 1, ms: 600_000, force: true });
  expect(await scrape()).toContain('golare_gateway_active 1');
});

test.each([
  ['active', '1'],
  ['connecting', '0'],
  ['standby', undefined],
])('/metrics of a gateway that is %s gives Telegram as %s', async (status, value) => {
  const { body } = await (await serve(gatewayThatIs(status)))('/metrics');
  expect(/^golare_up\{part="telegram"\} (.*)/m.exec(body)?.[1]).toBe(value);
});

describe('/queues', () => {
  test('serves the board, its scripts and the embedded queues on loopback', async () => {
    const get = await expectBoardToShowAJob(embedded.queues, null);
    const page = await get('/queues');
    expect(page.body).toContain('<base href="/queues/"');
    const [, script] = /src="(static\/js\/main[^"]+)"/.exec(page.body);
    expect(await get(`/queues/${script}`)).toMatchObject({ status: 200 });
  });

  test('shows parked and finished work from the database, by id and without payloads', async () => {
    await port.session.run((db) =>
      db.exec(`
        insert into tasks (id, key, queue, payload, retry_at, status, error, stack, result) values
          (71, 'a', 'game-events', '{"kind": "event"}', 0, 'parked', 'No', 'No at here', null),
          (72, 'b', 'game-events', '{"kind": "event"}', 0, 'done', null, null, '{"summary": "Planned"}'),
          (73, 'c', 'game-events', '{"kind": "event"}', 0, 'pending', 'Not yet', null, null);
        insert into outbound (id, key, chat_id, status, error, content, send_priority, edit_priority, queued_at)
        values (74, 'd', 1, 'parked', 'Bad Request', '{"v": 1, "text": "Din roll: Golare"}', 0, 0, 0);
        insert into updates (update_id, status, error) values (75, 'parked', 'Broken');`),
    );
    const get = await serve();
    const read = async (path) => JSON.parse((await get(`/queues/api/queues${path}`)).body);
    const tab = async (queue, status) =>
      (await read(`?activeQueue=${queue}&status=${status}`)).queues.find(
        ({ name }) => name === queue,
      );

    expect(await tab('game-events', 'latest')).toMatchObject({
      counts: { failed: 1, delayed: 1, completed: 1 },
      jobs: [
        { id: '71', name: 'event', failedReason: 'No', stacktrace: ['No at here'] },
        { id: '73', failedReason: 'Not yet' },
        { id: '72', isFailed: false, returnValue: 'Planned' },
      ],
    });
    const { jobs } = await tab('outbound', 'failed');
    expect(jobs).toMatchObject([{ id: 'message-74', failedReason: 'Bad Request' }]);
    expect(JSON.stringify(jobs)).not.toContain('Din roll');
    expect((await tab('updates', 'failed')).jobs).toMatchObject([{ id: 'update-75' }]);
    expect(await read('/game-events/71')).toMatchObject({ status: 'failed', job: { id: '71' } });
    expect(await get('/queues/api/queues/game-events/76')).toMatchObject({ status: 404 });
  });

  test('takes no writes', async () => {
    const get = await serve();
    const pause = await get('/queues/api/queues/writing/pause', { method: 'PUT' });
    expect(pause.status).toBe(405);
    expect(await embedded.queues.all.find(({ name }) => name === 'writing').isPaused()).toBe(false);
  });

  test.each([
    ['HOST is not loopback', { host: '0.0.0.0' }, {}],
    ["a site's own name leads here", {}, { host: '127.0.0.1.rebound.example' }],
    ['a proxy passed the request on', {}, { 'x-forwarded-for': '192.0.2.7' }],
  ])('is refused without ADMIN_TOKEN when %s', async (_name, access, headers) => {
    const get = await serve({}, access);
    for (const path of ['/queues', '/queues/api/queues']) {
      expect(await get(path, { headers })).toMatchObject({ status: 403 });
    }
  });

  test.each(['0.0.0.0', '127.0.0.1'])('with ADMIN_TOKEN, asks for it on %s', async (host) => {
    const get = await serve({}, { host, adminToken: 'open:sesame' });
    const statusWith = async (authorization) =>
      (await get('/queues/api/queues', { headers: { authorization } })).status;
    expect((await get('/queues')).headers['www-authenticate']).toMatch(/^Basic/);
    expect(await statusWith('Bearer open:sesame')).toBe(200);
    expect(await statusWith(`Basic ${btoa('anyone:open:sesame')}`)).toBe(200);
    for (const wrong of ['', 'Bearer', 'Bearer open', `Basic ${btoa('anyone:')}`, 'Basic %']) {
      expect(await statusWith(wrong)).toBe(401);
    }
  });
});

describeWith(['redis-server'], 'on Redis', () => {
  test('the board shows its jobs, and all three pages tell when it is away', async () => {
    const redis = await startRedis();
    teardown.add(redis.stop);
    const queues = await openRedisQueues(redis.url, log);
    teardown.add(queues.close);
    const get = await expectBoardToShowAJob(queues, false);

    await redis.stop();
    await until('it to notice', async () => (await get('/readyz')).body.includes('Redis'));
    expect((await get('/metrics')).body).toContain('golare_up{part="queues"} 0\n');
    expect(await get('/queues')).toMatchObject({ status: 503 });
  });
});
