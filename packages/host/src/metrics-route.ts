import { QUEUE_NAMES } from '@golare/queues';
import { createGauges, type Metrics } from '@golare/runtime';
import { promptly, type Vitals } from './health-routes.ts';
import { pathOf, type Route } from './http-server.ts';

/** `/metrics`: what this process has counted, and what waits in the database right now. */
export function metricsRoute({ store, queues, gateway }: Vitals, { registry }: Metrics): Route {
  const gauges = createGauges(registry);

  async function measure(): Promise<void> {
    const backlog = await promptly(store.upkeep.backlog());
    gauges.up.set({ part: 'database' }, backlog ? 1 : 0);
    gauges.up.set({ part: 'queues' }, queues.isConnected() ? 1 : 0);
    if (gateway) gauges.up.set({ part: 'telegram' }, gateway.status() === 'active' ? 1 : 0);
    // A figure that cannot be read is left out, since a zero or an old one would look healthy.
    for (const gauge of [gauges.depth, gauges.age, gauges.parked]) gauge.reset();
    if (!backlog) return;
    const empty = QUEUE_NAMES.map((queue) => ({ queue, depth: 0, ageSeconds: 0 }));
    for (const { queue, depth, ageSeconds } of [...empty, ...backlog.queues]) {
      gauges.depth.set({ queue }, depth);
      gauges.age.set({ queue }, ageSeconds);
    }
    for (const [kind, count] of Object.entries(backlog.parked)) gauges.parked.set({ kind }, count);
  }

  return async (request, response) => {
    if (pathOf(request) !== '/metrics') return false;
    await measure();
    const text = await registry.metrics();
    response.writeHead(200, { 'content-type': registry.contentType }).end(text);
    return true;
  };
}
