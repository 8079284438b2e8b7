import { type Logger, reasonOf, UserError } from '@golare/runtime';
import { Queue, Worker } from 'bullmq';
import { Redis, type RedisOptions } from 'ioredis';
import { type BullQueues, createQueues } from './queues.ts';

const RECONNECT_MS = 500;

/** Connects to Redis, or throws an error that says what to check. It reconnects by itself. */
export async function connectRedis(url: string, options: RedisOptions = {}): Promise<Redis> {
  const redis = new Redis(url, {
    lazyConnect: true,
    connectTimeout: 5000,
    retryStrategy: () => RECONNECT_MS,
    ...options,
  });
  let cause: unknown;
  redis.on('error', (error) => {
    cause = error;
  });
  try {
    await redis.connect();
    return redis;
  } catch (error) {
    redis.disconnect();
    throw new UserError(
      `Cannot use Redis (${reasonOf(cause ?? error)}). Check that it is running, and check REDIS_URL.`,
    );
  }
}

export async function openRedisQueues(url: string, log: Logger): Promise<BullQueues> {
  // Producers fail at once while Redis is away, so that nothing piles up in memory.
  const producer = await connectRedis(url, { enableOfflineQueue: false });
  const consumer = await connectRedis(url, { maxRetriesPerRequest: null });
  return createQueues(
    {
      queue: (name) => new Queue(name, { connection: producer }),
      worker: (name, processor, options) =>
        new Worker(name, processor, { ...options, connection: consumer, runRetryDelay: 1000 }),
      isConnected: () => producer.status === 'ready',
      close() {
        producer.disconnect();
        consumer.disconnect();
      },
    },
    log,
  );
}
