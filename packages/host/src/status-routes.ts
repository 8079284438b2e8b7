import type { Metrics, Settings } from '@golare/runtime';
import { boardRoute } from './board-route.ts';
import { healthRoutes, type Vitals } from './health-routes.ts';
import type { Route } from './http-server.ts';
import { metricsRoute } from './metrics-route.ts';

/** What every service shows an operator. */
export function statusRoutes(
  parts: Vitals & { metrics: Metrics },
  http: Settings['http'],
): Route[] {
  return [healthRoutes(parts), metricsRoute(parts, parts.metrics), boardRoute(parts.queues, http)];
}
