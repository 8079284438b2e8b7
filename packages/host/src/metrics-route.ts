import { QUEUE_NAMES } from '@golare/queues';
import { createGauges, type Metrics } from '@golare/runtime';
import type { Router } from 'express';
import { type HealthSources, resultOrNull } from './health-routes.ts';
import { exactRouter } from './http-server.ts';

/** Serves `/metrics` with what this process has counted and what waits in the database now. */
export function metricsRoute(
  { store, queues, gateway }: HealthSources,
  { registry }: Metrics,
): Router {
  const gauges = createGauges(registry);

  async function measure(): Promise<void> {
    const [backlog, hasQueues] = await Promise.all([
      resultOrNull(store.upkeep.backlog()),
      queues.answers(),
    ]);
    gauges.up.set({ part: 'database' }, backlog ? 1 : 0);
    gauges.up.set({ part: 'queues' }, hasQueues ? 1 : 0);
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

  return exactRouter().all('/metrics', async (_request, response) => {
    await measure();
    const text = await registry.metrics();
    response.writeHead(200, { 'content-type': registry.contentType }).end(text);
  });
}
