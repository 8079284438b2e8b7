import type { Queues } from '@golare/queues';
import {
  type Clock,
  createMetrics,
  type Logger,
  type Metrics,
  systemTimers,
  Teardown,
  type Timers,
} from '@golare/runtime';
import { createStore, type Port, type Store } from '@golare/store';
import type { RunningService, Service, ServiceParts } from './service.ts';

export interface HostOptions {
  readonly infrastructure: {
    readonly port: Port;
    readonly queues: Queues;
    readonly isEmbedded: boolean;
  };
  readonly clock: Clock;
  /** Only a simulation replaces the timers. */
  readonly timers?: Timers;
  readonly log: Logger;
}

/** The services of one process, and all that they share. Production, tests and simulations use it. */
export class Host {
  readonly store: Store;
  readonly metrics: Metrics = createMetrics();
  readonly #parts: ServiceParts;
  readonly #running: RunningService[] = [];

  constructor({ infrastructure, clock, timers = systemTimers, log }: HostOptions) {
    const { port, queues, isEmbedded } = infrastructure;
    this.store = createStore(timeCalls(port, this.metrics), clock);
    this.#parts = {
      store: this.store,
      metrics: this.metrics,
      queues,
      isEmbedded,
      clock,
      timers,
      log,
    };
  }

  get running(): readonly RunningService[] {
    return this.#running;
  }

  start<Running extends RunningService>(service: Service<Running>): Running {
    const running = service(this.#parts);
    this.#running.push(running);
    return running;
  }

  /** Stops the services, the newest first. The database and the queues stay open. */
  stop(): Promise<void> {
    const teardown = new Teardown();
    for (const service of this.#running.splice(0)) teardown.add(() => service.stop());
    return teardown.run();
  }
}

function timeCalls(port: Port, { databaseCalls }: Metrics): Port {
  return {
    close: () => port.close(),
    call(name, args, options) {
      const end = databaseCalls.startTimer({ operation: name.replace('golare_', '') });
      return port.call(name, args, options).finally(end);
    },
  };
}
