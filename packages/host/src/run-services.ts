import type { BullQueues } from '@golare/queues';
import { createLogger, type Settings, type Teardown } from '@golare/runtime';
import { openSharedClock } from '@golare/store';
import type { RequestHandler } from 'express';
import { Host } from './host.ts';
import { listen } from './http-server.ts';
import { openInfrastructure } from './infrastructure.ts';
import { exitWith } from './run-process.ts';
import type { Service } from './service.ts';
import { statusRoutes } from './status-routes.ts';
import { untilReachable } from './until-reachable.ts';

/** Gets a service ready from the settings, which may take a call to Telegram. */
export type PrepareService = (settings: Settings) => Service | Promise<Service>;

/** Starts services once their servers can be reached, and gives a line that says where to find them. */
export async function runServices(
  prepares: readonly PrepareService[],
  settings: Settings,
  { teardown, stopping }: { teardown: Teardown; stopping: AbortSignal },
): Promise<string> {
  const log = createLogger(settings.logLevel);
  // Separate services on one machine need no port each, unless somebody wants to find them.
  const orAnyPort = prepares.length === 1 && !settings.given.has('PORT');
  const http = await listen({ ...settings.http, orAnyPort }, log);
  teardown.add(http.close);
  const reach = <T>(connect: () => T | Promise<T>): Promise<T> =>
    untilReachable(connect, { log, stopping, onWaiting: http.showWaitingFor });
  // The token is tried before the database, which takes longer to open.
  const services = await Promise.all(prepares.map((prepare) => reach(() => prepare(settings))));

  const infrastructure = await openInfrastructure(settings, log, reach);
  teardown.add(infrastructure.close);
  // An orderly stop needs the database. The next start recovers it, as after a kill.
  void infrastructure.crashed?.then(exitWith);
  const clock = await reach(() => openSharedClock(infrastructure.port));
  teardown.add(clock.stop);
  const host = new Host({ infrastructure: { ...infrastructure, port: clock.port }, clock, log });
  teardown.add(() => host.stop());
  const running = services.map((service) => host.start(service));
  http.serve(routesOf(host, infrastructure.queues, settings.http));
  return `Golare is running ${running.at(-1)?.description}. Its status is at ${http.url}/readyz`;
}

/** Lists the routes of a host's services, and then the status routes of every process. */
export function routesOf(
  host: Host,
  queues: BullQueues,
  access: Settings['http'],
): RequestHandler[] {
  const { store, metrics, running } = host;
  const status = running.find((service) => service.status)?.status;
  const services = running.map(({ name }) => name);
  const sources = { store, queues, metrics, services, gateway: status ? { status } : null };
  return [...running.flatMap(({ serve }) => serve ?? []), ...statusRoutes(sources, access)];
}
