import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  authorityFileOf,
  certificateRemedy,
  type Logger,
  loginRemedy,
  reasonOf,
  UnreachableError,
  UserError,
} from '@golare/runtime';
import { Queue, Worker } from 'bullmq';
import { Redis, type RedisOptions } from 'ioredis';
import { type BullQueues, createQueues } from './queues.ts';

const RECONNECT_MS = 500;
/** A connection that owes an answer and says nothing for this long is dead. */
const SILENCE_MS = 8000;
/** Redis is silent while an idle worker blocks, so `drainDelay`, in seconds, stays below that. */
const WORKER_WAITS = { drainDelay: 5, runRetryDelay: 1000 };
/** How long a health check waits for Redis. */
const PING_MS = 2000;
/** The refusals that waiting does not mend. */
const WRONG_LOGIN = /^(WRONGPASS|NOAUTH)|password/i;
const REFUSED = /^(NOPERM|DENIED)|DB index|certificate/i;

function cannotUse(url: string, error: unknown): UserError {
  const reason = reasonOf(error);
  const saying = (remedy: string): string => `Cannot use Redis (${reason}). ${remedy}`;
  const aboutCertificate = certificateRemedy(reason, 'REDIS_URL');
  if (aboutCertificate) return new UserError(saying(aboutCertificate));
  if (WRONG_LOGIN.test(reason)) return new UserError(saying(loginRemedy('REDIS_URL')));
  if (REFUSED.test(reason)) return new UserError(saying('Check REDIS_URL.'));
  // A server that wants TLS hangs up on a client without it, and one without it stays silent.
  const scheme = /^rediss/i.test(url) ? 'redis:// if it has no TLS' : 'rediss:// if it wants TLS';
  const hint = /ECONNRESET|EPIPE|ETIMEDOUT|closed|version number/.test(reason)
    ? `, which starts with ${scheme}`
    : '';
  return new UnreachableError(
    'Redis',
    saying(`Check that it is running, and check REDIS_URL${hint}.`),
  );
}

/** Connects to Redis, or throws an error that says what to check. It reconnects by itself. */
export async function connectRedis(url: string, options: RedisOptions = {}): Promise<Redis> {
  const authority = authorityFileOf(url);
  const redis = new Redis(url, {
    ...(authority && { tls: { ca: readFileSync(authority) } }),
    lazyConnect: true,
    connectTimeout: 5000,
    socketTimeout: SILENCE_MS,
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
    throw cannotUse(url, cause ?? error);
  }
}

/**
 * Makes every connection start anew when one of them has gone silent, since an idle one would not
 * find out until it is needed. That includes the copies that BullMQ makes for its workers.
 */
function reconnectTogether(clients: readonly Redis[]): void {
  const siblings = new Set<Redis>();
  function add(client: Redis): Redis {
    const duplicate = client.duplicate.bind(client);
    client.duplicate = ((options) => add(duplicate(options))) as Redis['duplicate'];
    siblings.add(client);
    return client
      .on('connect', () => siblings.add(client))
      .on('end', () => siblings.delete(client))
      .on('error', ({ message }) => {
        if (!message.startsWith('Socket timeout')) return;
        for (const sibling of siblings) sibling.stream?.destroy();
      });
  }
  clients.forEach(add);
}

function answersPing(redis: Redis): boolean | Promise<boolean> {
  if (redis.status !== 'ready') return false;
  const answered = redis.ping().then(Boolean, () => false);
  return Promise.race([answered, sleep(PING_MS, false, { ref: false })]);
}

export async function openRedisQueues(url: string, log: Logger): Promise<BullQueues> {
  // Producers fail at once while Redis is away, so that nothing piles up in memory.
  const producer = await connectRedis(url, { enableOfflineQueue: false });
  const consumer = await connectRedis(url, { maxRetriesPerRequest: null }).catch(
    (error: unknown) => {
      producer.disconnect();
      throw error;
    },
  );
  const clients = [producer, consumer];
  reconnectTogether(clients);
  return createQueues(
    {
      queue: (name) => new Queue(name, { connection: producer }),
      worker: (name, processor, options) =>
        new Worker(name, processor, { ...options, ...WORKER_WAITS, connection: consumer }),
      answers: async () => (await Promise.all(clients.map(answersPing))).every(Boolean),
      close() {
        for (const client of clients) client.disconnect();
      },
    },
    log,
  );
}
