import { type WorkerSeams, workerService } from '@golare/analysis-worker';
import { type Gateway, gatewayService } from '@golare/bot-gateway';
import {
  type BotApi,
  type Group,
  type Limits,
  NO_LIMITS,
  type Person,
  startBotApi,
} from '@golare/fake-telegram';
import { seededRandom } from '@golare/game';
import { embeddedInfrastructure, Host, openInfrastructure } from '@golare/host';
import {
  createJumpingClock,
  createLogger,
  type Environment,
  type JumpingClock,
  loadSettings,
} from '@golare/runtime';
import { Table, type TableOptions, untilIdle } from '@golare/sandbox';
import {
  migrateServer,
  openEmbedded,
  openScratch,
  type PglitePort,
  type Store,
} from '@golare/store';
import { queryOnce } from '@golare/testing';
import { RAISED_RATES } from './golare-process.fixture.ts';

export interface RigOptions {
  /**
   * Settings by their names. With `DATABASE_URL` and `REDIS_URL` it runs on those servers.
   * With `DATA_DIR`, commands reach its scratch database through that folder.
   */
  readonly env?: Environment;
  readonly start?: string;
  readonly limits?: Limits;
  /** Takes over the Telegram and the clock of a rig whose services have stopped. */
  readonly after?: Pick<Rig, 'api' | 'clock'>;
  readonly draw?: WorkerSeams['draw'];
  /** Fills the database before the services start. */
  readonly prepare?: (store: Store) => Promise<unknown>;
}

export interface SeatedGroup {
  readonly group: Group;
  readonly people: Person[];
  readonly table: Table;
}

/** Both services in this process, on a Bot API server and a clock that moves only when told to. */
export interface Rig {
  readonly api: BotApi;
  readonly clock: JumpingClock;
  readonly store: Store;
  readonly gateway: Gateway;
  /** All that the services have logged, at the debug level. */
  logs(): string;
  sql<Row extends object>(text: string, parameters?: unknown[]): Promise<Row[]>;
  /** Waits until all that is due has been done, and gives the time of the next thing. */
  settle(): Promise<number | null>;
  /** Jumps from one due time to the next, until `done` holds. */
  advanceUntil(done: () => unknown): Promise<void>;
  /** The same, with a table that answers every prompt. By default it plays to the very end. */
  play(table: Table, done?: () => unknown): Promise<void>;
  /** A new group of people with these names, not yet in a game. */
  seat(names: readonly string[], choices?: Partial<TableOptions>): SeatedGroup;
  /** Stops both services, runs `meanwhile`, and starts them on the same database. */
  restart(meanwhile?: () => unknown): Promise<void>;
  stopServices(): Promise<void>;
  close(): Promise<void>;
}

export { RAISED_RATES };
export const SIX_NAMES = ['Sara', 'Ali', 'Nora', 'Viktor', 'Amina', 'Jonas'];

function scratchIn(dataDir: string | undefined): Promise<PglitePort> {
  return dataDir ? openEmbedded(dataDir, { scratch: true }) : openScratch();
}

export async function startRig(options: RigOptions = {}): Promise<Rig> {
  const { start = '2027-01-18T09:00:00+01:00', limits = NO_LIMITS } = options;
  const clock =
    options.after?.clock ?? createJumpingClock({ start: Date.parse(start), frozen: true });
  const api = options.after?.api ?? (await startBotApi({ limits, now: clock.now }));
  const env = { TELEGRAM_API_ROOT: api.url, ...RAISED_RATES };
  const readSettings = () =>
    loadSettings('start', { BOT_TOKEN: api.token, ...env, ...options.env });
  const settings = readSettings();
  const { databaseUrl } = settings;
  const lines: string[] = [];
  const log = createLogger('debug', { write: (line) => lines.push(line) });

  if (databaseUrl) await migrateServer(databaseUrl);
  const scratch = databaseUrl ? null : await scratchIn(options.env?.DATA_DIR);
  const infrastructure = await (scratch
    ? embeddedInfrastructure(scratch, log)
    : openInfrastructure(settings, log));
  const host = new Host({ infrastructure, clock, log });
  const { store } = host;
  await options.prepare?.(store);
  const random = seededRandom(1);

  async function startServices(): Promise<Gateway> {
    // The settings are read again, since the token or `env` may have changed.
    const startGateway = await gatewayService(readSettings(), { random });
    host.start(workerService(settings, { gatherMs: 0, draw: options.draw }));
    const running = host.start(startGateway);
    await running.started;
    return running;
  }
  let gateway = await startServices();
  const settle = (): Promise<number | null> => untilIdle({ store, clock, updates: api.updates });

  async function stepUntil(done: () => unknown, respond?: () => Promise<boolean>): Promise<void> {
    for (let next = await settle(); !(await done()); next = await settle()) {
      if (await respond?.()) continue;
      if (next === null) throw new Error('Nothing more will happen');
      clock.jumpTo(next);
    }
  }

  /** The finale goes on for some messages after the winner is named. */
  async function isOver({ winner }: Table): Promise<boolean> {
    return winner !== undefined && (await store.upkeep.backlog()).nextRelease === null;
  }

  return {
    api,
    clock,
    store,
    get gateway() {
      return gateway;
    },
    logs: () => lines.join(''),
    sql: async <Row extends object>(text: string, parameters: unknown[] = []) =>
      scratch
        ? (await scratch.session.run((db) => db.query<Row>(text, parameters))).rows
        : queryOnce<Row>(databaseUrl ?? '', text, parameters),
    settle,
    advanceUntil: (done) => stepUntil(done),
    play: (table, done = () => isOver(table)) => stepUntil(done, () => table.respond()),
    seat(names, choices = {}) {
      const people = names.map((name) => api.person(name));
      const group = choices.group ?? api.group({ title: 'Gänget', members: people });
      return { group, people, table: new Table({ api, people, group, ...choices }) };
    },
    async restart(meanwhile) {
      await host.stop();
      await meanwhile?.();
      gateway = await startServices();
    },
    stopServices: () => host.stop(),
    async close() {
      await host.stop();
      await Promise.all([infrastructure.close(), options.after ?? api.close()]);
    },
  };
}
