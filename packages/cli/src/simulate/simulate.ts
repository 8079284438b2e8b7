import { startWorker } from '@golare/analysis-worker';
import { connectTelegram, startGateway } from '@golare/bot-gateway';
import { type Language, seededRandom } from '@golare/game';
import { createJumpingClock, createMetrics, type Logger } from '@golare/runtime';
import { createStore, openScratch } from '@golare/store';
import { embeddedBacking } from '../services/backing.ts';
import { openPlayground } from '../services/playground.ts';
import { Teardown } from '../services/teardown.ts';

export interface Simulation {
  readonly players: number;
  readonly seed: string;
  readonly lang: Language;
  readonly color: boolean;
  readonly log: Logger;
}

const TIME_ZONE = 'Europe/Stockholm';
/** Fixed, so that a seed gives the same transcript on any day. */
const FRIDAY_EVENING = Date.parse('2027-01-15T19:00:00+01:00');
const ROUND_SECONDS = 1200;
/** A simulation never spends money, whatever the settings hold. */
const OFFLINE = { model: null, gameBudgetUsd: 0, workerConcurrency: 1 };

/** Plays a whole game through both services, and gives its transcript. */
export async function simulate({ players, seed, lang, color, log }: Simulation): Promise<string> {
  const teardown = new Teardown();
  try {
    const { port, queues, close } = await embeddedBacking(await openScratch(), log);
    teardown.add(close);
    const clock = createJumpingClock({ start: FRIDAY_EVENING, frozen: true });
    const shared = {
      store: createStore(port, clock),
      queues,
      clock,
      log,
      metrics: createMetrics(),
    };
    teardown.add(startWorker({ ...shared, settings: OFFLINE }).stop);

    const table = { seats: players, language: lang, withVisitor: false };
    const random = seededRandom(`friends/${seed}`);
    const { sandbox, telegram, skipAhead } = await openPlayground({ ...shared, ...table, random });
    teardown.add(sandbox.close);
    const gateway = startGateway({
      ...shared,
      settings: telegram,
      telegram: await connectTelegram(telegram),
      quickRoundSeconds: ROUND_SECONDS,
      random: seededRandom(`game/${seed}`),
      alone: true,
    });
    teardown.add(gateway.stop);
    await gateway.started;

    while (await skipAhead());
    return sandbox.story({ timeZone: TIME_ZONE, color });
  } finally {
    await teardown.run();
  }
}
