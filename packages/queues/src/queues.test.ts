import { PGlite } from '@electric-sql/pglite';
import { createLogger, UnreachableError } from '@golare/runtime';
import { describeWith, freePort, startRedis, startTcpProxy, until } from '@golare/testing';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { explainUnreadable, openEmbeddedQueues, openRedisQueues } from './index.ts';

const log = createLogger('silent');

function behavesLikeQueues(open) {
  let queues;
  let close;
  beforeAll(async () => {
    ({ queues, close } = await open());
  });
  afterAll(async () => {
    await queues.close();
    await close();
  });

  test('a task that is enqueued twice while it waits is handed out once, on its own queue', async () => {
    const task = { id: 1, queue: 'writing', attempts: 0 };
    queues.enqueue([task, { id: 2, queue: 'game-events', attempts: 0 }]);
    queues.enqueue([task, { ...task, id: 3 }]);
    const writing = queues.all.find(({ name }) => name === 'writing');
    await until('the jobs', () => writing.getJob('task-3-0'));

    const seen = [];
    const consumer = queues.consume('writing', 1, async (job) => void seen.push(job));
    await until('the last job', () => seen.some(({ taskId }) => taskId === 3));
    await consumer.stop();
    expect(seen).toEqual([
      { v: 1, taskId: 1 },
      { v: 1, taskId: 3 },
    ]);
  });

  test('a failed job leaves its id free for the sweep', async () => {
    let tries = 0;
    const consumer = queues.consume('message-captured', 1, async () => {
      tries++;
      throw new Error('The database is away');
    });
    await until('a second try', () => {
      queues.enqueue([{ id: 4, queue: 'message-captured', attempts: 0 }]);
      return tries >= 2;
    });
    await consumer.stop();
    expect(tries).toBeGreaterThanOrEqual(2);
  });

  test('each wake reaches an idle sender', async () => {
    const seen = [];
    const consumer = queues.consume('outbound', 1, async (job) => void seen.push(job));
    for (const count of [1, 2]) {
      queues.wakeSender();
      await until('the wake', () => seen.length === count);
    }
    await consumer.stop();
    expect(seen).toEqual([{ v: 1 }, { v: 1 }]);
  });
}

describe('on the embedded database', () => {
  behavesLikeQueues(async () => {
    const db = await PGlite.create();
    const session = { run: (work) => work(db), onNotification: (on) => db.onNotification(on) };
    return { queues: await openEmbeddedQueues(session, log), close: () => db.close() };
  });
});

describeWith(['redis-server'], 'on Redis', () => {
  behavesLikeQueues(async () => {
    const redis = await startRedis();
    return { queues: await openRedisQueues(redis.url, log), close: () => redis.stop() };
  });

  test('stopping does not wait for a Redis that is away', async () => {
    const redis = await startRedis();
    const queues = await openRedisQueues(redis.url, log);
    const consumer = queues.consume('writing', 1, async () => undefined);
    await redis.stop();
    await until('the loss to be noticed', async () => !(await queues.answers()));
    queues.enqueue([{ id: 1, queue: 'writing', attempts: 0 }]);
    await expect(consumer.stop().then(() => queues.close())).resolves.toBeUndefined();
  });

  test('a Redis that has gone silent does not answer, and holds up no stop', async () => {
    const redis = await startRedis();
    const proxy = await startTcpProxy(redis.url);
    try {
      const queues = await openRedisQueues(proxy.url, log);
      const consumer = queues.consume('writing', 1, async () => undefined);
      expect(await queues.answers()).toBe(true);
      proxy.greetWith('silence');
      proxy.silence();
      queues.enqueue([{ id: 1, queue: 'writing', attempts: 0 }]);
      expect(await queues.answers()).toBe(false);
      await consumer.stop().then(() => queues.close());
    } finally {
      await Promise.all([proxy.close(), redis.stop()]);
    }
  });
});

test('an unreachable Redis is refused with the setting to check', async () => {
  const opening = openRedisQueues(`redis://127.0.0.1:${await freePort()}`, log);
  await expect(opening).rejects.toThrow(/ECONNREFUSED.*REDIS_URL/);
  await expect(opening).rejects.toThrow(UnreachableError);
});

test('a payload from a newer version is told apart from a damaged one', () => {
  expect(explainUnreadable({ v: 2 })).toMatch(/version 2.*Upgrade/);
  expect(explainUnreadable('nonsense')).not.toMatch(/Upgrade/);
});
