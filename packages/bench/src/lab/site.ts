import { RAISED_RATES } from '@golare/e2e/process';
import { type BotApi, NO_LIMITS, startBotApi, TELEGRAM_LIMITS } from '@golare/fake-telegram';
import type { Environment } from '@golare/runtime';
import { migrateServer } from '@golare/store';
import { type OpenAiServer, startOpenAiServer, until } from '@golare/testing';
import pg from 'pg';
import { checkSame } from '../checks.ts';
import { type Lab, own } from './lab.ts';
import { type MeasuredService, type ServiceOptions, startService } from './service.ts';

export type Sql = <Row extends object>(text: string, parameters?: unknown[]) => Promise<Row[]>;

/** Telegram and a model on loopback, and the settings that lead a service to them. */
export interface FakeApis {
  readonly api: BotApi;
  readonly model: OpenAiServer;
  readonly env: Environment;
}

export interface FakeApiOptions {
  /** Whether Telegram's rate limits apply, at both ends. */
  readonly limited: boolean;
  readonly modelMs: number;
}

/** One installation on servers: its own database, queues and bot. */
export interface Site extends FakeApis {
  readonly databaseUrl: string;
  readonly redisUrl: string;
  readonly sql: Sql;
  start(command: 'gateway' | 'worker', options?: ServiceOptions): Promise<MeasuredService>;
  /** Waits until no task is left, nor with `messages` any message. */
  drained(options?: { messages: boolean }): Promise<void>;
  /** No call was refused, no work was parked, and no service has complained. */
  checkUntroubled(): Promise<void>;
}

export const PATIENCE_MS = 180_000;

/** Epoch milliseconds, with fractions. */
export const preciseNow = (): number => performance.timeOrigin + performance.now();

export async function startFakeApis({ teardown }: Lab, options: FakeApiOptions): Promise<FakeApis> {
  const limits = options.limited ? TELEGRAM_LIMITS : NO_LIMITS;
  const api = await own(teardown, startBotApi({ limits, monotonic: preciseNow }), (a) => a.close());
  const model = await own(teardown, startOpenAiServer(), (server) => server.close());
  model.always({ kind: 'default', delayMs: options.modelMs });
  const env = {
    BOT_TOKEN: api.token,
    TELEGRAM_API_ROOT: api.url,
    OPENAI_API_KEY: model.apiKey,
    OPENAI_BASE_URL: model.url,
    ...(options.limited ? {} : RAISED_RATES),
  };
  return { api, model, env };
}

export async function openSite(lab: Lab, options: FakeApiOptions): Promise<Site> {
  const databaseUrl = await lab.postgres.createDatabase();
  const redisUrl = `${lab.redis.url}/${lab.nextNumber()}`;
  await migrateServer(databaseUrl);
  const pool = new pg.Pool({ connectionString: databaseUrl, idleTimeoutMillis: 0 });
  lab.teardown.add(() => pool.end());
  const sql: Sql = async (text, parameters) => (await pool.query(text, parameters)).rows;
  const apis = await startFakeApis(lab, options);
  const env = { ...apis.env, DATABASE_URL: databaseUrl, REDIS_URL: redisUrl };
  const services: MeasuredService[] = [];
  const isEmpty = async (query: string): Promise<boolean> =>
    (await sql(`${query} limit 1`)).length === 0;

  return {
    ...apis,
    databaseUrl,
    redisUrl,
    sql,
    async start(command, own = {}) {
      const service = await startService(lab, command, { ...own, env: { ...env, ...own.env } });
      services.push(service);
      return service;
    },
    async drained({ messages } = { messages: false }) {
      const isDrained = async (): Promise<boolean> =>
        apis.api.updates.size === 0 &&
        (await isEmpty(
          `select from tasks where status in ('pending', 'running') and retry_at >= 0`,
        )) &&
        (!messages ||
          (await isEmpty(
            `select from outbound where status in ('pending', 'sending') and chat_id <> 0`,
          )));
      await until('the work to be done', isDrained, PATIENCE_MS);
    },
    async checkUntroubled() {
      checkQuiet(apis, services);
      const parked = await sql(`
        select error from tasks where status = 'parked'
        union all select error from outbound where status = 'parked'
        union all select error from updates where status = 'parked'`);
      checkSame('nothing was parked', parked, []);
    },
  };
}

export function checkQuiet({ api }: FakeApis, services: readonly MeasuredService[]): void {
  const refusals = api.refusals.map(({ method, description }) => `${method}: ${description}`);
  checkSame('Telegram refused nothing', refusals, []);
  const complaints = services.flatMap((service) => service.complaints());
  checkSame('no service complained', complaints, []);
}
