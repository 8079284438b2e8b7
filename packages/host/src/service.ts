import type { Queues } from '@golare/queues';
import type { Clock, Logger, Metrics, Timers } from '@golare/runtime';
import type { Store } from '@golare/store';
import type { RequestHandler } from 'express';

/** What a host gives each of its services. */
export interface ServiceParts {
  readonly store: Store;
  readonly queues: Queues;
  /** True if no other process can have this database, as with the embedded one. */
  readonly isEmbedded: boolean;
  readonly clock: Clock;
  readonly timers: Timers;
  readonly log: Logger;
  readonly metrics: Metrics;
}

/** `standby` means that another gateway is active, and `connecting` that Telegram is not heard. */
export type GatewayStatus = 'active' | 'connecting' | 'standby';

export type ServiceName = 'gateway' | 'worker';

export interface RunningService {
  readonly name: ServiceName;
  /** Completes the sentence "Golare is running …". */
  readonly description: string;
  /** Only a gateway has a status of its own. */
  status?(): GatewayStatus;
  /** Serves the requests that are the service's own, such as a webhook's. */
  readonly serve?: RequestHandler;
  stop(): Promise<void>;
}

/** A service that has its settings, and starts when it is given the rest. */
export type Service<Running extends RunningService = RunningService> = (
  parts: ServiceParts,
) => Running;
