import { setTimeout as sleep } from 'node:timers/promises';
import type { BullQueues } from '@golare/queues';
import type { Store } from '@golare/store';
import { answer, pathOf, type Route } from './http-server.ts';
import type { GatewayStatus } from './service.ts';

export interface Vitals {
  readonly store: Store;
  readonly queues: BullQueues;
  readonly gateway: { status(): GatewayStatus } | null;
}

/** Shorter than a health check or a scrape waits. */
const PATIENCE_MS = 3000;

/** Null if the database fails or keeps silent. */
export function promptly<T>(asking: Promise<T>): Promise<T | null> {
  return Promise.race([asking.catch(() => null), sleep(PATIENCE_MS, null, { ref: false })]);
}

/** `/healthz`: the process runs. `/readyz`: it can do its work. */
export function healthRoutes(vitals: Vitals): Route {
  return async (request, response) => {
    const path = pathOf(request);
    if (path === '/healthz') return answer(response, 200, 'ok');
    if (path !== '/readyz') return false;
    const problem = await findProblem(vitals);
    return answer(response, problem ? 503 : 200, problem ?? 'ready');
  };
}

async function findProblem({ store, queues, gateway }: Vitals): Promise<string | null> {
  if (!(await promptly(store.lease.read()))) return 'The database does not answer';
  if (!queues.isConnected()) return 'Redis does not answer';
  if (gateway?.status() === 'standby') return 'Standing by: another gateway holds the lease';
  return gateway?.status() === 'connecting' ? 'Telegram is not being heard' : null;
}
