import type { Settings } from '@golare/runtime';
import type { Store } from '@golare/store';
import type { Router } from 'express';
import { boardRoute } from './board-route.ts';
import { healthRoutes } from './health-routes.ts';
import { type MetricsSources, metricsRoute } from './metrics-route.ts';

/** Creates the routes that every service shows an operator. */
export function statusRoutes(
  parts: MetricsSources & { store: Pick<Store, 'board'> },
  http: Settings['http'],
): Router[] {
  return [healthRoutes(parts), metricsRoute(parts), boardRoute(parts, http)];
}
