import type { Gateway } from '@golare/bot-gateway';
import type { BullQueues } from '@golare/queues';
import type { Store } from '@golare/store';
import { answer, type Route } from './http-server.ts';

export interface Vitals {
  readonly store: Store;
  readonly queues: BullQueues;
  readonly gateway: Gateway | null;
}

/** `/healthz`: the process runs. `/readyz`: it can do its work. */
export function healthRoutes(vitals: Vitals): Route {
  return async (request, response) => {
    const path = request.url?.split('?')[0];
    if (path === '/healthz') return answer(response, 200, 'ok');
    if (path !== '/readyz') return false;
    const problem = await findProblem(vitals);
    return answer(response, problem ? 503 : 200, problem ?? 'ready');
  };
}

async function findProblem({ store, queues, gateway }: Vitals): Promise<string | null> {
  if (!(await store.lease.read().catch(() => null))) return 'The database does not answer';
  if (!queues.isConnected()) return 'Redis does not answer';
  if (gateway?.status() === 'standby') return 'Standing by: another gateway holds the lease';
  return gateway?.status() === 'connecting' ? 'Telegram is not being heard' : null;
}
