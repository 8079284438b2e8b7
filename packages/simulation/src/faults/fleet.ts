import { workerService } from '@golare/analysis-worker';
import { gatewayService } from '@golare/bot-gateway';
import type { BotApi } from '@golare/fake-telegram';
import { seededRandom } from '@golare/game';
import { Host, type RunningService } from '@golare/host';
import { createLogger, type TelegramRates } from '@golare/runtime';
import type { SimulatedDatabase } from './database.ts';
import type { FaultRun } from './fault-run.ts';
import { faultyModel } from './seams/model.ts';
import { FaultyDatabase } from './seams/port.ts';
import { FaultyQueues } from './seams/queues.ts';
import { FaultyTelegram } from './seams/telegram.ts';
import { SimulatedProcess } from './simulated-process.ts';

export interface FleetOptions {
  readonly api: BotApi;
  readonly database: SimulatedDatabase;
  readonly gateways: number;
  readonly workers: number;
  readonly rates: TelegramRates;
  readonly roundSeconds: number;
  readonly hasModel: boolean;
}

type ServiceName = 'gateway' | 'worker';

const MODEL = {
  apiKey: 'sk-simulated',
  baseUrl: 'http://simulated.invalid',
  model: 'simulated',
  toneModel: 'simulated',
  prices: { input: 0, cachedInput: 0, output: 0 },
};
/** As much of a PNG as the Bot API server looks at. */
const PICTURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47);

/** Starts the real services, restarts each when it dies, and now and then causes an outage. */
export function startFleet(run: FaultRun, options: FleetOptions): void {
  const { schedule, dice, faults, recorder } = run;
  const { api, rates, roundSeconds } = options;
  const database = new FaultyDatabase(run, options.database);
  const telegram = new FaultyTelegram(run, api);
  const queues = new FaultyQueues(run);
  const running = new Map<SimulatedProcess, RunningService>();
  let births = 0;

  async function start(service: ServiceName, process: SimulatedProcess): Promise<RunningService> {
    const host = new Host({
      infrastructure: {
        port: database.portFor(process),
        queues: queues.queuesFor(process),
        isEmbedded: false,
      },
      clock: process,
      timers: process,
      log: createLogger('debug', { write: (line) => recorder.logs.push(line) }),
    });
    if (service === 'worker') {
      const model = options.hasModel ? MODEL : null;
      const worker = workerService(
        { model, gameBudgetUsd: 0.005, workerConcurrency: dice.between(1, 4) },
        { gatherMs: 0, connectModel: (settings) => faultyModel(run, process, settings) },
      );
      return host.start(worker);
    }
    const settings = { token: api.token, apiRoot: api.url, rates, webhook: null };
    const gateway = await gatewayService(
      { telegram: settings, quickRoundSeconds: roundSeconds },
      {
        telegram: await telegram.connect(process, settings),
        random: seededRandom(dice.random()),
        draw: async () => PICTURE,
      },
    );
    return host.start(gateway);
  }

  function launch(service: ServiceName, afterMs: number): void {
    schedule.after(afterMs, async () => {
      const process = new SimulatedProcess(`${service}-${++births}`, schedule, () => {
        running.delete(process);
        // Now and then it stays down across several deadlines.
        launch(service, dice.between(100, dice.chance(0.2) ? roundSeconds * 1000 : 3000));
      });
      running.set(process, await start(service, process));
    });
  }

  function disturb(): void {
    if (faults.strikes('database away')) database.goAway(dice.between(500, 12_000));
    if (faults.strikes('Telegram away')) telegram.goAway(dice.between(500, 15_000));
    if (faults.strikes('queues emptied')) queues.empty();
    const [process, service] = dice.pick([...running]) ?? [];
    if (!process || !service) return;
    if (faults.strikes('process frozen')) {
      process.freeze(dice.between(500, 20_000));
    } else if (faults.strikes('process stopped')) {
      running.delete(process);
      void service.stop().then(() => process.kill());
    }
  }

  for (let count = 0; count < options.gateways; count++) launch('gateway', 0);
  for (let count = 0; count < options.workers; count++) launch('worker', 0);
  schedule.every(() => 1000, disturb);
}
