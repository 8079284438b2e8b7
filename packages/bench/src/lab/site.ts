import { type BotApi, NO_LIMITS, startBotApi, TELEGRAM_LIMITS } from '@golare/fake-telegram';
import type { Environment } from '@golare/runtime';
import { migrateServer } from '@golare/store';
import { type OpenAiServer, startOpenAiServer, until } from '@golare/testing';
import pg from 'pg';
import { checkSame } from '../checks.ts';
import { type Lab, own } from './lab.ts';
import { type Service, type ServiceOptions, startService } from './service.ts';

export type Sql = <Row extends object>(text: string, parameters?: unknown[]) => Promise<Row[]>;

/** Telegram and a model on loopback, and the settings that lead a service to them. */
export interface Outside {
  readonly api: BotApi;
  readonly model: OpenAiServer;
  readonly env: Environment;
}

export interface OutsideOptions {
  /** Whether Telegram's rate limits apply, at both ends. */
  readonly limited: boolean;
  readonly modelMs: number;
}

/** One installation on servers: its own database, queues and bot. */
export interface Site extends Outside {
  readonly databaseUrl: string;
  readonly redisUrl: string;
  readonly sql: Sql;
  start(command: 'gateway' | 'worker', options?: ServiceOptions): Promise<Service>;
  /** Waits until no task is left, nor with `messages` any message. */
  drained(options?: { messages: boolean }): Promise<void>;
  /** No call was refused, no work was parked, and no service has complained. */
  checkUntroubled(): Promise<void>;
}

const RAISED_RATES = Object.fromEntries(
  ['GLOBAL', 'CHAT', 'GROUP'].map((limit) => [`TELEGRAM_RATE_${limit}`, '100000']),
);
export const PATIENCE_MS = 180_000;

/** Epoch milliseconds, with fractions. */
export const preciseNow = (): number => performance.timeOrigin + performance.now();

export async function openOutside({ teardown }: Lab, options: OutsideOptions): Promise<Outside> {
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

export async function openSite(lab: Lab, options: OutsideOptions): Promise<Site> {
  const databaseUrl = await lab.postgres.createDatabase();
  const redisUrl = `${lab.redis.url}/${lab.nextNumber()}`;
  await migrateServer(databaseUrl);
  const pool = new pg.Pool({ connectionString: databaseUrl, idleTimeoutMillis: 0 });
  lab.teardown.add(() => pool.end());
  const sql: Sql = async (text, parameters) => (await pool.query(text, parameters)).rows;
  const outside = await openOutside(lab, options);
  const env = { ...outside.env, DATABASE_URL: databaseUrl, REDIS_URL: redisUrl };
  const services: Service[] = [];
  const isEmpty = async (query: string): Promise<boolean> =>
    (await sql(`${query} limit 1`)).length === 0;

  return {
    ...outside,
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
        outside.api.updates.size === 0 &&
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
      checkQuiet(outside, services);
      const parked = await sql(`
        select error from tasks where status = 'parked'
        union all select error from outbound where status = 'parked'
        union all select error from updates where status = 'parked'`);
      checkSame('nothing was parked', parked, []);
    },
  };
}

export function checkQuiet({ api }: Outside, services: readonly Service[]): void {
  const refusals = api.refusals.map(({ method, description }) => `${method}: ${description}`);
  checkSame('Telegram refused nothing', refusals, []);
  const complaints = services.flatMap((service) => service.complaints());
  checkSame('no service complained', complaints, []);
}
