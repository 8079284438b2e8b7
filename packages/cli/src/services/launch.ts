import type { Gateway, GatewayOptions } from '@golare/bot-gateway';
import {
  type Clock,
  createMetrics,
  type Logger,
  type Metrics,
  type Settings,
  secureRandom,
} from '@golare/runtime';
import { createStore, type Port, type Store } from '@golare/store';
import type { Backing } from './backing.ts';
import type { Route } from './http-server.ts';
import { statusRoutes } from './status-routes.ts';
import type { Teardown } from './teardown.ts';

export interface Ground {
  readonly settings: Settings;
  readonly backing: Backing;
  readonly clock: Clock;
  readonly log: Logger;
  readonly teardown: Teardown;
}

type Bot = Pick<GatewayOptions, 'settings' | 'telegram' | 'quickRoundSeconds'>;

/** The services of one process. Each is loaded only if it runs, so a worker has no grammY. */
export class Launch {
  readonly store: Store;
  readonly #ground: Ground;
  readonly #shared: Pick<GatewayOptions, 'store' | 'clock' | 'log' | 'metrics'> &
    Pick<Backing, 'queues'>;
  #gateway: Gateway | null = null;

  constructor(ground: Ground) {
    const { backing, clock, log, teardown } = ground;
    teardown.add(backing.close);
    const metrics = createMetrics();
    this.store = createStore(timed(backing.port, metrics), clock);
    this.#ground = ground;
    this.#shared = { store: this.store, queues: backing.queues, clock, log, metrics };
  }

  async startWorker(gatherMs: number): Promise<void> {
    const { settings, teardown } = this.#ground;
    const { startWorker } = await import('@golare/analysis-worker');
    teardown.add(startWorker({ ...this.#shared, settings, gatherMs }).stop);
  }

  async startGateway(bot: Bot): Promise<void> {
    const { backing, teardown } = this.#ground;
    const { startGateway } = await import('@golare/bot-gateway');
    const alone = backing.isEmbedded;
    this.#gateway = startGateway({ ...this.#shared, ...bot, random: secureRandom, alone });
    teardown.add(this.#gateway.stop);
  }

  routes(): Route[] {
    const gateway = this.#gateway;
    const status = statusRoutes({ ...this.#shared, gateway }, this.#ground.settings.http);
    return gateway ? [gateway.serve, ...status] : status;
  }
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
