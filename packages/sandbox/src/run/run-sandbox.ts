import { workerService } from '@golare/analysis-worker';
import { gatewayService } from '@golare/bot-gateway';
import type { Language } from '@golare/game';
import { embeddedInfrastructure, Host, listen, routesOf } from '@golare/host';
import type { Teardown } from '@golare/runtime';
import {
  type Clock,
  createJumpingClock,
  createLogger,
  type Logger,
  type Settings,
  secureRandom,
  startWakeLoop,
} from '@golare/runtime';
import { openEmbedded } from '@golare/store';
import { pageFiles } from '../page/serve-page.ts';
import { openPlayground, type Playground } from './playground.ts';

/** Who plays in the sandbox. */
export interface SandboxChoices {
  readonly players: number;
  readonly lang: Language;
}

const ROUND_SECONDS = 600;
const FRIENDS_LOOK_EVERY_MS = 250;

/** Starts both services on the sandbox, and gives a line with its page's address. */
export async function runSandbox(
  { players, lang }: SandboxChoices,
  settings: Settings,
  teardown: Teardown,
): Promise<string> {
  const { given } = settings;
  // A game's log lines would scroll the page's address out of a newcomer's terminal.
  const log = createLogger(given.has('LOG_LEVEL') ? settings.logLevel : 'warn');
  const http = await listen({ ...settings.http, orAnyPort: false }, log, [pageFiles()]);
  teardown.add(http.close);

  // The sandbox forgets its chats when it stops, and its clock jumps, so it keeps no data.
  if (settings.database.kind !== 'embedded') {
    log.warn('Without BOT_TOKEN the sandbox runs in memory, and leaves the servers alone');
  }
  const infrastructure = await embeddedInfrastructure(
    await openEmbedded(settings.dataDir, { scratch: true }),
    log,
  );
  const clock = createJumpingClock({ start: Date.now(), frozen: false });
  teardown.add(infrastructure.close);
  const host = new Host({ infrastructure, clock, log });

  const table = { seats: players, language: lang, withVisitor: true, random: secureRandom };
  const playground = await openPlayground({ ...table, store: host.store, clock });
  teardown.add(playground.sandbox.close);
  teardown.add(() => host.stop());
  // Skipping ahead waits for every count, so no chat is left to gather.
  host.start(workerService(settings, { gatherMs: 0 }));
  const quickRoundSeconds = given.has('QUICK_ROUND_SECONDS')
    ? settings.quickRoundSeconds
    : ROUND_SECONDS;
  host.start(await gatewayService({ telegram: playground.telegram, quickRoundSeconds }));
  teardown.add(keepFriendsPlaying(playground, clock, log));
  http.serve([playground.sandbox.page, ...routesOf(host, infrastructure.queues, settings.http)]);
  return `Golare is running on the sandbox. Play at ${http.url}/`;
}

function keepFriendsPlaying(
  playground: Playground,
  clock: Clock,
  log: Logger,
): () => Promise<void> {
  return startWakeLoop({
    clock,
    step: () => playground.act().then(() => clock.now() + FRIENDS_LOOK_EVERY_MS),
    onError: (err) => log.warn({ err }, 'A simulated friend got no answer'),
  }).stop;
}
