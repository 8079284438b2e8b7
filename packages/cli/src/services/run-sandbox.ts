import { connectTelegram } from '@golare/bot-gateway';
import type { Language } from '@golare/game';
import {
  createJumpingClock,
  createLogger,
  type Logger,
  type Settings,
  secureRandom,
  startPump,
  systemClock,
} from '@golare/runtime';
import { openEmbedded } from '@golare/store';
import { embeddedBacking } from './backing.ts';
import { listen } from './http-server.ts';
import { Launch } from './launch.ts';
import { openPlayground, type Playground } from './playground.ts';
import type { Teardown } from './teardown.ts';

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
  const http = await listen({ ...settings.http, orAnyPort: false }, log);
  teardown.add(http.close);

  // The sandbox forgets its chats when it stops, and its clock jumps, so it keeps no data.
  if (settings.database.kind !== 'embedded') {
    log.warn('Without BOT_TOKEN the sandbox runs in memory, and leaves the servers alone');
  }
  const backing = await embeddedBacking(
    await openEmbedded(settings.dataDir, { scratch: true }),
    log,
  );
  const clock = createJumpingClock({ start: Date.now(), frozen: false });
  const launch = new Launch({ settings, backing, clock, log, teardown });
  // Skipping ahead waits for every count, so no chat is left to gather.
  await launch.startWorker(0);

  const table = { seats: players, language: lang, withVisitor: true, random: secureRandom };
  const playground = await openPlayground({ ...table, store: launch.store, clock });
  teardown.add(playground.sandbox.close);
  await launch.startGateway({
    settings: playground.telegram,
    telegram: await connectTelegram(playground.telegram),
    quickRoundSeconds: given.has('QUICK_ROUND_SECONDS')
      ? settings.quickRoundSeconds
      : ROUND_SECONDS,
  });
  teardown.add(keepFriendsPlaying(playground, log));
  http.serve([playground.sandbox.page, ...launch.routes()]);
  return `Golare is running on the sandbox. Play at ${http.url}/`;
}

function keepFriendsPlaying(playground: Playground, log: Logger): () => Promise<void> {
  return startPump({
    clock: systemClock,
    step: () => playground.act().then(() => Date.now() + FRIENDS_LOOK_EVERY_MS),
    onError: (err) => log.warn({ err }, 'A simulated friend got no answer'),
  }).stop;
}
