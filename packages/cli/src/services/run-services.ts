import type { Gateway, Telegram } from '@golare/bot-gateway';
import type { Language } from '@golare/game';
import {
  type Clock,
  createJumpingClock,
  createLogger,
  createMetrics,
  type Logger,
  type Metrics,
  type Settings,
  secureRandom,
  startPump,
  systemClock,
  type TelegramSettings,
} from '@golare/runtime';
import { createStore, type Port, type Store } from '@golare/store';
import { type Backing, openBacking } from './backing.ts';
import { listen } from './http-server.ts';
import type { Playground } from './playground.ts';
import { statusRoutes } from './status-routes.ts';
import type { Teardown } from './teardown.ts';

// Each service is loaded only where it runs: a worker has no grammY, and a gateway no OpenAI.

export type Service = 'start' | 'gateway' | 'worker';

/** Who plays in the sandbox. */
export interface SandboxChoices {
  readonly players: number;
  readonly lang: Language;
}

interface Shared {
  readonly store: Store;
  readonly queues: Backing['queues'];
  readonly clock: Clock;
  readonly log: Logger;
  readonly metrics: Metrics;
}

const SANDBOX_ROUND_SECONDS = 600;
const GATHER_CHAT_MS = 100;
const FRIENDS_LOOK_EVERY_MS = 250;

/** Starts a service, or both, and gives a line that says where to find it. */
export async function runServices(
  service: Service,
  {
    settings,
    choices,
    teardown,
  }: { settings: Settings; choices: SandboxChoices; teardown: Teardown },
): Promise<string> {
  const onSandbox = service === 'start' && !settings.telegram;
  // A game's log lines would scroll the page's address out of a newcomer's terminal.
  const log = createLogger(
    onSandbox && !settings.given.has('LOG_LEVEL') ? 'warn' : settings.logLevel,
  );
  // Several workers on one machine need no port each, unless somebody wants to find them.
  const orAnyPort = service !== 'start' && !settings.given.has('PORT');
  const http = await listen({ ...settings.http, orAnyPort }, log);
  teardown.add(http.close);
  const onTelegram = service === 'worker' ? null : settings.telegram;
  const telegram = onTelegram && (await connect(onTelegram));

  const backing = await openBacking(onSandbox ? sandboxBacking(settings, log) : settings, {
    log,
    scratch: onSandbox,
  });
  teardown.add(backing.close);
  const jumping = createJumpingClock({ start: Date.now(), frozen: false });
  const clock = onSandbox ? jumping : systemClock;
  const metrics = createMetrics();
  const store = createStore(timed(backing.port, metrics), clock);
  const shared: Shared = { store, queues: backing.queues, clock, log, metrics };

  if (service !== 'gateway') {
    const { startWorker } = await import('@golare/analysis-worker');
    // The sandbox's fast-forward waits for every count.
    const gatherMs = onSandbox ? 0 : GATHER_CHAT_MS;
    teardown.add(startWorker({ ...shared, settings, gatherMs }).stop);
  }
  let playground: Playground | null = null;
  if (onSandbox) {
    const { openPlayground } = await import('./playground.ts');
    const table = { seats: choices.players, language: choices.lang, withVisitor: true };
    playground = await openPlayground({ ...table, store, clock: jumping, random: secureRandom });
    teardown.add(playground.sandbox.close);
  }

  let gateway: Gateway | null = null;
  const bot = playground?.telegram ?? onTelegram;
  if (bot) {
    const { startGateway } = await import('@golare/bot-gateway');
    const hurried = onSandbox && !settings.given.has('QUICK_ROUND_SECONDS');
    gateway = startGateway({
      ...shared,
      settings: bot,
      telegram: telegram ?? (await connect(bot)),
      quickRoundSeconds: hurried ? SANDBOX_ROUND_SECONDS : settings.quickRoundSeconds,
      random: secureRandom,
      alone: backing.isEmbedded,
    });
    teardown.add(gateway.stop);
  }
  if (playground) teardown.add(keepFriendsPlaying(playground, log));

  const routes = [
    gateway?.serve,
    playground?.sandbox.page,
    ...statusRoutes({ ...shared, gateway }, settings.http),
  ];
  http.serve(routes.filter((route) => route !== undefined));
  if (playground) return `Golare is running on the sandbox. Play at ${http.url}/`;
  const name = telegram ? `as @${telegram.me.username}` : 'a worker';
  return `Golare is running ${name}. Its status is at ${http.url}/readyz`;
}

function timed(port: Port, { databaseCalls }: Metrics): Port {
  return {
    close: () => port.close(),
    call(name, args, options) {
      const end = databaseCalls.startTimer({ operation: name.replace('golare_', '') });
      return port.call(name, args, options).finally(end);
    },
  };
}

async function connect(settings: TelegramSettings): Promise<Telegram> {
  const { connectTelegram } = await import('@golare/bot-gateway');
  return connectTelegram(settings);
}

/** The sandbox forgets its chats when it stops, and its clock jumps, so it never shares a server. */
function sandboxBacking(settings: Settings, log: Logger): Pick<Settings, 'database' | 'redisUrl'> {
  if (settings.database.kind !== 'embedded') {
    log.warn('Without BOT_TOKEN the sandbox runs in memory, and leaves the servers alone');
  }
  return { database: { kind: 'embedded', dataDir: settings.dataDir }, redisUrl: null };
}

function keepFriendsPlaying(playground: Playground, log: Logger): () => Promise<void> {
  return startPump({
    clock: systemClock,
    step: () => playground.act().then(() => Date.now() + FRIENDS_LOOK_EVERY_MS),
    onError: (err) => log.warn({ err }, 'A simulated friend got no answer'),
  }).stop;
}
