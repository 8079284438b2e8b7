import { QUEUE_NAMES } from '@golare/queues';
import { createGauges, type Gauges, type Metrics } from '@golare/runtime';
import type { GaugeReadings } from '@golare/store';
import type { Router } from 'express';
import { type HealthSources, resultOrNull } from './health-routes.ts';
import { exactRouter } from './http-server.ts';
import type { ServiceName } from './service.ts';

export interface MetricsSources extends HealthSources {
  readonly metrics: Metrics;
  readonly services: readonly ServiceName[];
}

/** Serves `/metrics` with what this process has counted and what the database holds now. */
export function metricsRoute(sources: MetricsSources): Router {
  const { store, queues, gateway, services } = sources;
  const { registry } = sources.metrics;
  const { up, running, shared } = createGauges(registry);
  for (const service of services) running.set({ service }, 1);

  async function measure(): Promise<void> {
    const [readings, hasQueues] = await Promise.all([
      resultOrNull(store.upkeep.gauges()),
      queues.answers(),
    ]);
    up.reset();
    up.set({ part: 'database' }, Number(readings !== null));
    up.set({ part: 'queues' }, Number(hasQueues));
    const status = gateway?.status();
    // A standby is not meant to hear Telegram, so it has nothing to report.
    if (status && status !== 'standby') up.set({ part: 'telegram' }, Number(status === 'active'));
    // A figure that cannot be read is left out, since a zero or an old one would look healthy.
    for (const gauge of Object.values(shared)) {
      gauge.reset();
      // A reset leaves a gauge without labels at zero.
      gauge.remove({});
    }
    if (readings) setShared(shared, readings);
  }

  return exactRouter().all('/metrics', async (_request, response) => {
    await measure();
    const text = await registry.metrics();
    response.writeHead(200, { 'content-type': registry.contentType }).end(text);
  });
}

function setShared(gauges: Gauges['shared'], readings: GaugeReadings): void {
  const { backlog, games, held, overdue, hasActiveGateway } = readings;
  const empty = QUEUE_NAMES.map((queue) => ({ queue, depth: 0, ageSeconds: 0 }));
  for (const { queue, depth, ageSeconds } of [...empty, ...backlog.queues]) {
    gauges.depth.set({ queue }, depth);
    gauges.age.set({ queue }, ageSeconds);
  }
  for (const [kind, count] of Object.entries(backlog.parked)) gauges.parked.set({ kind }, count);
  for (const [status, count] of Object.entries(games)) gauges.games.set({ status }, count);
  for (const [reason, count] of Object.entries(held)) gauges.held.set({ reason }, count);
  gauges.overdue.set(overdue);
  gauges.gatewayActive.set(Number(hasActiveGateway));
}
