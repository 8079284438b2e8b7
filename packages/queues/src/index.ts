export { openEmbeddedQueues } from './embedded.ts';
export { inspectRedis, type RedisReport } from './inspect-redis.ts';
export * from './jobs.ts';
export type { BullQueues, Consumer, Enqueueable, Queues } from './queues.ts';
export { connectRedis, openRedisQueues } from './redis.ts';
