import { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { connectRedis } from './redis.ts';

/** A field is null where the server will not tell, as some hosted ones do not. */
export interface RedisReport {
  readonly evictionPolicy: string | null;
  readonly workers: number | null;
}

const TIMEOUT_MS = 5000;

/** Every worker consumes this queue, on a connection that BullMQ has named after it. */
async function countWorkers(redis: Redis): Promise<number> {
  const queue = new Queue('game-events', {
    connection: redis,
    skipMetasUpdate: true,
    skipVersionCheck: true,
  });
  queue.on('error', () => undefined);
  try {
    const clients = await queue.getWorkers();
    // BullMQ answers with a placeholder where CLIENT LIST is unknown.
    if (clients.some(({ db }) => db === undefined)) throw new Error('No client list');
    return clients.filter(({ db }) => Number(db) === redis.options.db).length;
  } finally {
    await queue.close();
  }
}

/** Reads the state of a Redis server, and writes nothing to it. */
export async function inspectRedis(url: string): Promise<RedisReport> {
  const redis = await connectRedis(url, { commandTimeout: TIMEOUT_MS, enableOfflineQueue: false });
  try {
    const info = await redis.info().catch(() => '');
    return {
      evictionPolicy: /^maxmemory_policy:(\S+)/m.exec(info)?.[1] ?? null,
      workers: await countWorkers(redis).catch(() => null),
    };
  } finally {
    redis.disconnect();
  }
}
