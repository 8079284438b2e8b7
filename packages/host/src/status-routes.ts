import type { Metrics, Settings } from '@golare/runtime';
import type { Store } from '@golare/store';
import type { Router } from 'express';
import { boardRoute } from './board-route.ts';
import { type HealthSources, healthRoutes } from './health-routes.ts';
import { metricsRoute } from './metrics-route.ts';

/** Creates the routes that every service shows an operator. */
export function statusRoutes(
  parts: HealthSources & { metrics: Metrics; store: Pick<Store, 'board'> },
  http: Settings['http'],
): Router[] {
  return [healthRoutes(parts), metricsRoute(parts, parts.metrics), boardRoute(parts, http)];
}
