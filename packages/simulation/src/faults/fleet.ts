import { workerService } from '@golare/analysis-worker';
import { type Gateway, gatewayService } from '@golare/bot-gateway';
import type { BotApi } from '@golare/fake-telegram';
import { seededRandom } from '@golare/game';
import { Host, type RunningService, type Service } from '@golare/host';
import { createLogger } from '@golare/runtime';
import { openSharedClock, type SharedClock } from '@golare/store';
import type { SimulatedDatabase } from './database.ts';
import type { FaultRun } from './fault-run.ts';
import { faultyModel } from './seams/model.ts';
import { FaultyDatabase } from './seams/port.ts';
import { FaultyQueues } from './seams/queues.ts';
import { FaultyTelegram } from './seams/telegram.ts';
import { type FaultyEndpoint, WEBHOOK } from './seams/webhook.ts';
import { SimulatedProcess } from './simulated-process.ts';

export interface FleetServers {
  readonly api: BotApi;
  readonly endpoint: FaultyEndpoint;
  readonly database: SimulatedDatabase;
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

/** Runs the real services, restarts each when it dies, and now and then causes an outage. */
export class Fleet {
  readonly #run: FaultRun;
  readonly #servers: FleetServers;
  readonly #database: FaultyDatabase;
  readonly #telegram: FaultyTelegram;
  readonly #queues: FaultyQueues;
  readonly #gateways = new Set<SimulatedProcess>();
  readonly #running = new Map<SimulatedProcess, RunningService>();
  #births = 0;
  #gatewaysDownUntil = 0;

  constructor(run: FaultRun, servers: FleetServers) {
    this.#run = run;
    this.#servers = servers;
    this.#database = new FaultyDatabase(run, servers.database);
    this.#telegram = new FaultyTelegram(run, servers.api);
    this.#queues = new FaultyQueues(run);
    for (let count = 0; count < run.setup.gateways; count++) this.#launch('gateway', 0);
    for (let count = 0; count < run.setup.workers; count++) this.#launch('worker', 0);
    run.schedule.every(
      () => 1000,
      () => this.#disturb(),
    );
  }

  /** The latest time that the database or a gateway believes in. */
  readonly gameTime = (): number => {
    const started = [...this.#gateways].filter((process) => this.#running.has(process));
    return Math.max(this.#database.gameTime(), ...started.map(({ clock }) => clock.now()));
  };

  /** Kills every gateway, and lets none start for a while. */
  killGateways(downMs: number): void {
    this.#gatewaysDownUntil = Math.max(this.#gatewaysDownUntil, this.#run.schedule.now() + downMs);
    for (const process of this.#gateways) process.kill();
  }

  cutEndpoint(ms: number): void {
    this.#servers.endpoint.goAway(ms);
  }

  #launch(name: ServiceName, afterMs: number): void {
    const { setup, schedule, dice, faults } = this.#run;
    schedule.after(afterMs, async () => {
      const downFor = name === 'gateway' ? this.#gatewaysDownUntil - schedule.now() : 0;
      if (downFor > 0) return this.#launch(name, downFor);
      const process = new SimulatedProcess(`${name}-${++this.#births}`, this.#run);
      process.onDeath(() => {
        this.#running.delete(process);
        this.#gateways.delete(process);
        // Now and then it stays down across several deadlines.
        this.#launch(name, dice.between(100, dice.chance(0.2) ? setup.roundSeconds * 1000 : 3000));
      });
      if (faults.strikes('machine clock skewed')) process.setClockError(this.#drawClockError());
      if (name === 'gateway') this.#gateways.add(process);
      const service = name === 'gateway' ? await this.#gateway(process) : this.#worker(process);
      // The rest takes virtual time, which passes only once this step has ended.
      void this.#start(process, service);
    });
  }

  async #start(process: SimulatedProcess, service: Service): Promise<void> {
    const { calendar, recorder } = this.#run;
    const shared = await this.#openClock(process);
    const clock = calendar.follow(shared);
    process.clock = clock;
    const queues = this.#queues.queuesFor(process);
    const host = new Host({
      infrastructure: { port: shared.port, queues, isEmbedded: false },
      clock,
      timers: process,
      log: createLogger('debug', { write: (line) => recorder.logs.push(line) }),
    });
    this.#running.set(process, host.start(service));
  }

  async #openClock(process: SimulatedProcess): Promise<SharedClock> {
    const port = this.#database.portFor(process);
    for (;;) {
      const clock = await openSharedClock(port, process).catch(() => null);
      if (clock) return clock;
      await process.sleep(1000);
    }
  }

  #worker(process: SimulatedProcess): Service {
    const { setup, dice } = this.#run;
    const model = setup.hasModel ? MODEL : null;
    return workerService(
      { model, gameBudgetUsd: 0.005, workerConcurrency: dice.between(1, 4) },
      {
        gatherMs: 0,
        connectModel: (settings) => faultyModel(this.#run, process, settings),
        draw: async () => PICTURE,
      },
    );
  }

  async #gateway(process: SimulatedProcess): Promise<Service<Gateway>> {
    const { rates, roundSeconds, hasWebhook } = this.#run.setup;
    const { api, endpoint } = this.#servers;
    const webhook = hasWebhook ? WEBHOOK : null;
    const settings = { token: api.token, apiRoot: api.url, rates, webhook };
    const service = await gatewayService(
      { telegram: settings, quickRoundSeconds: roundSeconds },
      {
        telegram: await this.#telegram.connect(process, settings),
        random: seededRandom(this.#run.dice.random()),
        fetch: endpoint.fetchFor(process),
      },
    );
    return (parts) => endpoint.add(process, service(parts));
  }

  /** Mostly seconds or minutes, and now and then the hour of a wrong time zone. */
  #drawClockError(): number {
    const { dice } = this.#run;
    const most = dice.pick([20_000, 120_000, 3_600_000]) ?? 0;
    return dice.between(-most, most);
  }

  async #disturb(): Promise<void> {
    const { setup, dice, faults } = this.#run;
    if (faults.strikes('database away')) this.#database.goAway(dice.between(500, 12_000));
    if (faults.strikes('database clock steps'))
      this.#database.setClockError(this.#drawClockError());
    if (faults.strikes('queues emptied')) this.#queues.empty();
    if (faults.strikes('Telegram away')) {
      const ms = dice.between(500, 15_000);
      this.#telegram.goAway(ms);
      this.cutEndpoint(ms);
    }
    if (setup.hasWebhook && faults.strikes('webhook removed')) {
      await this.#servers.api.call('deleteWebhook', {});
    }
    const picked = dice.pick([...this.#running]);
    if (picked) this.#disturbProcess(...picked);
  }

  #disturbProcess(process: SimulatedProcess, service: RunningService): void {
    const { dice, faults } = this.#run;
    if (faults.strikes('machine clock steps')) process.setClockError(this.#drawClockError());
    if (faults.strikes('database connections silent')) this.#database.silence(process);
    if (faults.strikes('queue connections silent')) this.#queues.silence(process);
    if (this.#gateways.has(process) && faults.strikes('Telegram connections silent')) {
      this.#telegram.silence(process);
    }
    if (faults.strikes('process frozen')) {
      process.freeze(dice.between(500, 20_000));
    } else if (!process.isStopping && faults.strikes('process stopped')) {
      process.isStopping = true;
      void service.stop().then(() => process.kill());
    }
  }
}
