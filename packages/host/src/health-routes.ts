import { setTimeout as sleep } from 'node:timers/promises';
import type { BullQueues } from '@golare/queues';
import type { Store } from '@golare/store';
import type { Router } from 'express';
import { answer, exactRouter } from './http-server.ts';
import type { GatewayStatus } from './service.ts';

export interface HealthSources {
  readonly store: Store;
  readonly queues: BullQueues;
  readonly gateway: { status(): GatewayStatus } | null;
}

/** How long the database gets to answer, which is less than a health check or a scrape waits. */
const DATABASE_TIMEOUT_MS = 3000;

/** Gives the result of a database call, or null if it fails or takes too long. */
export function resultOrNull<T>(call: Promise<T>): Promise<T | null> {
  return Promise.race([call.catch(() => null), sleep(DATABASE_TIMEOUT_MS, null, { ref: false })]);
}

/** Serves `/healthz`, which says that the process runs, and `/readyz`, that it can do its work. */
export function healthRoutes(sources: HealthSources): Router {
  return exactRouter()
    .all('/healthz', (_request, response) => answer(response, 200, 'ok'))
    .all('/readyz', async (_request, response) => {
      const problem = await findProblem(sources);
      answer(response, problem ? 503 : 200, problem ?? 'ready');
    });
}

async function findProblem({ store, queues, gateway }: HealthSources): Promise<string | null> {
  const [lease, hasQueues] = await Promise.all([
    resultOrNull(store.lease.read()),
    queues.answers(),
  ]);
  if (!lease) return 'The database does not answer';
  if (!hasQueues) return 'Redis does not answer';
  if (gateway?.status() === 'standby') return 'Standing by: another gateway holds the lease';
  return gateway?.status() === 'connecting' ? 'Telegram is not being heard' : null;
}
