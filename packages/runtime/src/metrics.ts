import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

/** What the services count as they work. Backlogs are read from the database when scraped. */
export interface Metrics {
  readonly registry: Registry;
  readonly updates: Counter<'kind'>;
  readonly sends: Counter<'outcome'>;
  readonly rateLimited: Counter;
  readonly sendDelay: Histogram<'priority'>;
  readonly tasks: Counter<'kind' | 'outcome'>;
  readonly databaseCalls: Histogram<'operation'>;
  readonly modelLatency: Histogram<'purpose'>;
  readonly modelTokens: Counter<'direction'>;
  readonly modelCost: Counter;
  readonly fallbacks: Counter<'reason'>;
  readonly guardRejections: Counter<'guard'>;
}

const SECONDS = [0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300];

export function createMetrics(): Metrics {
  const registry = new Registry();
  const registers = [registry];
  const counter = <L extends string>(name: string, help: string, ...labelNames: L[]): Counter<L> =>
    new Counter({ name: `golare_${name}_total`, help, labelNames, registers });
  const timing = <L extends string>(name: string, help: string, ...labelNames: L[]): Histogram<L> =>
    new Histogram({
      name: `golare_${name}_seconds`,
      help,
      labelNames,
      registers,
      buckets: SECONDS,
    });

  return {
    registry,
    updates: counter('updates', 'Updates received from Telegram', 'kind'),
    sends: counter('sends', 'Bot API calls made by the sender', 'outcome'),
    rateLimited: counter('telegram_429', 'Calls that Telegram answered with 429'),
    sendDelay: timing('send_delay', 'Time from queueing a message to its delivery', 'priority'),
    tasks: counter('tasks', 'Tasks run by workers', 'kind', 'outcome'),
    databaseCalls: timing('database_call', 'Time that calls to the database took', 'operation'),
    modelLatency: timing('model_latency', 'Time that model calls took', 'purpose'),
    modelTokens: counter('model_tokens', 'Tokens sent to and received from models', 'direction'),
    modelCost: counter('model_cost_usd', 'Dollars spent on model calls'),
    fallbacks: counter('voice_fallbacks', 'Texts that fell back to the offline voice', 'reason'),
    guardRejections: counter('guard_rejections', 'Model replies that a guard refused', 'guard'),
  };
}

/** The gauges that are set at each scrape. */
export interface Gauges {
  readonly up: Gauge<'part'>;
  readonly running: Gauge<'service'>;
  /** Those that are read from the database, and so are the same in every process. */
  readonly shared: {
    readonly depth: Gauge<'queue'>;
    readonly age: Gauge<'queue'>;
    readonly parked: Gauge<'kind'>;
    readonly games: Gauge<'status'>;
    readonly held: Gauge<'reason'>;
    readonly overdue: Gauge;
    readonly gatewayActive: Gauge;
  };
}

/** Also adds Node's own figures: CPU, memory and the event loop's lag. */
export function createGauges(registry: Registry): Gauges {
  // The default wakes an idle process 100 times a second. The lag's percentiles include this interval.
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 200 });
  const gauge = <L extends string>(name: string, help: string, ...labelNames: L[]): Gauge<L> =>
    new Gauge({ name: `golare_${name}`, help, labelNames, registers: [registry] });
  return {
    up: gauge('up', 'Whether this process can use the part', 'part'),
    running: gauge('running', 'The services that this process runs', 'service'),
    shared: {
      depth: gauge('queue_depth', 'Unfinished work in the database', 'queue'),
      age: gauge('queue_age_seconds', 'Age of the oldest unfinished work', 'queue'),
      parked: gauge('parked', 'Work that waits for an operator', 'kind'),
      games: gauge('games', 'Stored games', 'status'),
      held: gauge('games_held', 'Games whose clock stands still though not paused', 'reason'),
      overdue: gauge('games_overdue', 'Games that should have moved on over a minute ago'),
      gatewayActive: gauge('gateway_active', 'Whether any gateway holds the lease'),
    },
  };
}
