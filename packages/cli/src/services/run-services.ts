import { createLogger, type Settings, systemClock } from '@golare/runtime';
import { openBacking } from './backing.ts';
import { listen } from './http-server.ts';
import { Launch } from './launch.ts';
import type { Teardown } from './teardown.ts';

export type Service = 'start' | 'gateway' | 'worker';

const GATHER_CHAT_MS = 100;

/** Starts a service, or both, and gives a line that says where to find it. */
export async function runServices(
  service: Service,
  settings: Settings,
  teardown: Teardown,
): Promise<string> {
  const log = createLogger(settings.logLevel);
  // Several workers on one machine need no port each, unless somebody wants to find them.
  const orAnyPort = service !== 'start' && !settings.given.has('PORT');
  const http = await listen({ ...settings.http, orAnyPort }, log);
  teardown.add(http.close);
  // The token is tried before the database, which takes longer to open.
  const bot = service !== 'worker' &&
    settings.telegram && {
      settings: settings.telegram,
      telegram: await (await import('@golare/bot-gateway')).connectTelegram(settings.telegram),
      quickRoundSeconds: settings.quickRoundSeconds,
    };

  const backing = await openBacking(settings, log);
  const launch = new Launch({ settings, backing, clock: systemClock, log, teardown });
  if (service !== 'gateway') await launch.startWorker(GATHER_CHAT_MS);
  if (bot) await launch.startGateway(bot);
  http.serve(launch.routes());
  const name = bot ? `as @${bot.telegram.me.username}` : 'a worker';
  return `Golare is running ${name}. Its status is at ${http.url}/readyz`;
}
