import {
  type BotApi,
  type ChatMessage,
  LABELS,
  NO_LIMITS,
  startBotApi,
} from '@golare/fake-telegram';
import { type Environment, Teardown } from '@golare/runtime';
import { Table, type TableOptions } from '@golare/sandbox';
import { migrateServer } from '@golare/store';
import {
  type PostgresServer,
  queryOnce,
  type RedisServer,
  startPostgres,
  startRedis,
  until,
} from '@golare/testing';
import { afterAll, beforeAll, test } from '@jest/globals';
import { type Running, Shell } from './golare-process.fixture.ts';
import { RAISED_RATES, type SeatedGroup, SIX_NAMES } from './rig.fixture.ts';

const TEST_TIMEOUT_MS = 400_000;
export const PATIENCE_MS = 180_000;
/** No deadline comes while a test runs. */
export const LONG_ROUND_SECONDS = 7200;
export const LINE = 'jag litar inte på Ali';

/** A database, a Redis and a Telegram for one test, with a shell that is set up to use them. */
export interface ServerSetup extends Omit<SeatedGroup, 'table'> {
  readonly api: BotApi;
  readonly postgres: PostgresServer;
  readonly redis: RedisServer;
  readonly urls: Record<'DATABASE_URL' | 'REDIS_URL' | 'TELEGRAM_API_ROOT', string>;
  readonly shell: Shell;
  readonly teardown: Teardown;
  sql(text: string): Promise<Record<string, unknown>[]>;
  untilRow(query: string): Promise<unknown>;
  seat(choices?: Partial<TableOptions>): Table;
}

type ServerTest = (
  name: string,
  options: { roundSeconds: number },
  body: (setup: ServerSetup) => Promise<void>,
) => void;

/** Starts a Postgres and a Redis, and gives the settings that name them. The database is empty. */
export async function startServers(
  teardown: Teardown,
): Promise<Record<'DATABASE_URL' | 'REDIS_URL', string>> {
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  teardown.add(() => Promise.all([postgres.stop(), redis.stop()]));
  return { DATABASE_URL: await postgres.createDatabase(), REDIS_URL: redis.url };
}

async function setUp(
  postgres: PostgresServer,
  roundSeconds: number,
  teardown: Teardown,
): Promise<ServerSetup> {
  const [redis, api] = await Promise.all([startRedis(), startBotApi({ limits: NO_LIMITS })]);
  teardown.add(() => Promise.all([redis.stop(), api.close()]));
  const databaseUrl = await postgres.createDatabase();
  const urls = { DATABASE_URL: databaseUrl, REDIS_URL: redis.url, TELEGRAM_API_ROOT: api.url };
  const bot = { BOT_TOKEN: api.token, QUICK_ROUND_SECONDS: String(roundSeconds) };
  const shell = new Shell({ ...RAISED_RATES, ...urls, ...bot });
  teardown.add(() => shell.close());
  const people = SIX_NAMES.map((name) => api.person(name));
  const group = api.group({ members: people });
  const sql: ServerSetup['sql'] = (text) => queryOnce(databaseUrl, text);
  const seat: ServerSetup['seat'] = (choices) =>
    new Table({ api, group, people, timeoutMs: PATIENCE_MS, action: () => 'secure', ...choices });
  const untilRow: ServerSetup['untilRow'] = (query) =>
    until(query, async () => (await sql(query))[0], PATIENCE_MS);
  return { api, postgres, redis, urls, shell, teardown, people, group, sql, untilRow, seat };
}

/** Gives tests that share one Postgres. Each waits for a real clock, so they run side by side. */
export function useServers(): ServerTest {
  let postgres: PostgresServer;
  beforeAll(async () => {
    postgres = await startPostgres();
    // Every database that is created later is a copy of the template.
    await migrateServer((await postgres.createDatabase()).replace(/\w+$/, 'template1'));
  }, PATIENCE_MS);
  afterAll(() => postgres.stop());

  return (name, { roundSeconds }, body) => {
    async function run(): Promise<void> {
      const teardown = new Teardown();
      try {
        await body(await setUp(postgres, roundSeconds, teardown));
      } finally {
        await teardown.run();
      }
    }
    test.concurrent(name, run, TEST_TIMEOUT_MS);
  };
}

export function untilQuiet({ untilRow }: ServerSetup): Promise<unknown> {
  return untilRow(`select where not exists (select from tasks where status <> 'done')
    and not exists (select from outbound where status in ('pending', 'sending', 'parked'))`);
}

export async function countedLines(setup: ServerSetup): Promise<unknown> {
  await untilQuiet(setup);
  const query = `select sum((counter->'messages')::int)::int as lines from player_counters`;
  return (await setup.sql(query))[0]?.lines;
}

/** Starts both services in one process, and plays until the first ballot is out. */
export async function reachBallot(
  { shell, seat, group }: ServerSetup,
  env: Environment = {},
  nodeFlags: readonly string[] = [],
): Promise<{ golare: Running; ballot: ChatMessage | undefined }> {
  const golare = await shell.start('start', env, nodeFlags);
  const table = seat();
  await table.gather();
  await table.start();
  await table.playUntil(() => group.withButton(LABELS.yes));
  return { golare, ballot: group.withButton(LABELS.yes) };
}
