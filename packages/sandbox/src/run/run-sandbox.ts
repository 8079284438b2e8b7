import { workerService } from '@golare/analysis-worker';
import { gatewayService } from '@golare/bot-gateway';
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
  systemClock,
} from '@golare/runtime';
import { createStore, openEmbedded } from '@golare/store';
import { pageFiles } from '../page/serve-page.ts';
import { keepSaving, keptFolderOf, loadKeptSandbox, type SandboxChoices } from './kept-sandbox.ts';
import { driveSandbox, type SandboxDriver } from './sandbox-driver.ts';

export type { SandboxChoices };

const ROUND_SECONDS = 600;
const FRIENDS_LOOK_EVERY_MS = 250;
/** A command such as `jobs replay` may have opened the folder between a stop and the next start. */
const FOLDER_PATIENCE_MS = 60_000;

/**
 * Starts both services on the sandbox, and gives a line with its page's address. With `keep`,
 * it goes on from its last run.
 */
export async function runSandbox(
  { keep = false, ...asked }: SandboxChoices & { keep?: boolean },
  settings: Settings,
  teardown: Teardown,
): Promise<string> {
  const { given } = settings;
  // A game's log lines would scroll the page's address out of a newcomer's terminal.
  const log = createLogger(given.has('LOG_LEVEL') ? settings.logLevel : 'warn');
  const http = await listen({ ...settings.http, orAnyPort: false }, log, [pageFiles()]);
  teardown.add(http.close);

  // The sandbox's chats are made up and its clock jumps, so its games never mix with real ones.
  if (settings.database.kind !== 'embedded') {
    log.warn('The sandbox has a database of its own, and leaves the servers alone');
  }
  const dataDir = keep ? keptFolderOf(settings) : settings.dataDir;
  const port = await openEmbedded(
    dataDir,
    keep ? { patienceMs: FOLDER_PATIENCE_MS } : { scratch: true },
  );
  const infrastructure = await embeddedInfrastructure(port, log);
  teardown.add(infrastructure.close);
  const kept = keep ? await loadKeptSandbox(dataDir, createStore(port, systemClock)) : null;
  const clock = createJumpingClock({ start: Math.max(Date.now(), kept?.now ?? 0), frozen: false });
  const host = new Host({ infrastructure, clock, log });

  const choices = kept?.choices ?? asked;
  const table = { seats: choices.players, language: choices.lang, saved: kept?.chats };
  const driver = await driveSandbox({
    ...table,
    withVisitor: true,
    random: secureRandom,
    store: host.store,
    clock,
  });
  const { sandbox } = driver;
  teardown.add(sandbox.close);
  if (keep) teardown.add(keepSaving(dataDir, { sandbox, choices, clock }));
  teardown.add(() => host.stop());
  // Skipping ahead waits for every count, so no chat is left to gather.
  host.start(workerService(settings, { gatherMs: 0 }));
  const quickRoundSeconds = given.has('QUICK_ROUND_SECONDS')
    ? settings.quickRoundSeconds
    : ROUND_SECONDS;
  host.start(await gatewayService({ telegram: driver.telegram, quickRoundSeconds }));
  teardown.add(keepFriendsPlaying(driver, clock, log));
  http.serve([sandbox.page, ...routesOf(host, infrastructure.queues, settings.http)]);
  const running = `Golare is running on the sandbox. Play at ${http.url}/`;
  if (!keep) return running;
  return [
    running,
    `Its game of ${choices.players} is kept in ${dataDir}. Delete that to start anew.`,
    `To look into it: DATA_DIR=${dataDir} npm run -s golare -- jobs list`,
  ].join('\n');
}

function keepFriendsPlaying(driver: SandboxDriver, clock: Clock, log: Logger): () => Promise<void> {
  return startWakeLoop({
    clock,
    step: () => driver.act().then(() => clock.now() + FRIENDS_LOOK_EVERY_MS),
    onError: (err) => log.warn({ err }, 'A simulated friend got no answer'),
  }).stop;
}
