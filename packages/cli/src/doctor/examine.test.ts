import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Shell } from '@golare/e2e/process';
import { startRig } from '@golare/e2e/rig';
import { startBotApi } from '@golare/fake-telegram';
import { Teardown } from '@golare/runtime';
import { migrateServer } from '@golare/store';
import {
  describeWith,
  queryOnce,
  startOpenAiServer,
  startPostgres,
  startRedis,
  startSupabase,
  until,
} from '@golare/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { judgeWebhook } from './check-telegram.ts';
import { examine } from './examine.ts';

const NOWHERE = '127.0.0.1:9';
const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
const teardown = new Teardown();
const shell = new Shell();
const DATA_DIR = join(shell.folder, 'never-made');
let api;
let provider;

beforeAll(async () => {
  api = await startBotApi({});
  const models = { 'gpt-6-luna': null, later: inDays(400), soon: inDays(20), past: inDays(-2) };
  provider = await startOpenAiServer({ models });
  teardown.add(() => Promise.all([api.close(), provider.close(), shell.close()]));
});
afterAll(() => teardown.run());

/** Each check as `status: detail → remedy`. */
async function doctor(env) {
  const base = { DATA_DIR, TELEGRAM_API_ROOT: api.url, OPENAI_BASE_URL: provider.url };
  const findings = await examine({ ...base, ...env });
  for (const { status, remedy } of findings) {
    expect(Boolean(remedy)).toBe(status === 'fail' || status === 'warn');
  }
  return Object.fromEntries(
    findings.map(({ check, status, detail, remedy }) => [
      check,
      `${status}: ${detail} → ${remedy}`,
    ]),
  );
}

test('with no token and no key it calls nobody, creates nothing and finds no failure', async () => {
  const found = await doctor({ OPENAI_BASE_URL: `http://${NOWHERE}` });
  expect(found.token).toMatch(/^skip/);
  expect(found.model).toMatch(/^skip/);
  expect(Object.values(found).filter((line) => line.startsWith('fail'))).toEqual([]);
  expect(api.calls).toEqual([]);
  expect(existsSync(DATA_DIR)).toBe(false);
});

test('names every bad setting', async () => {
  expect(await doctor({ PORT: 'many', BOT_TOKEN: 'secret' })).toEqual({
    settings: expect.stringMatching(/^fail.*BOT_TOKEN.*PORT/),
  });
});

test('tells a good token from a rejected one and from no network', async () => {
  const BOT_TOKEN = api.token;
  expect((await doctor({ BOT_TOKEN })).token).toMatch(`@${api.bot.username}`);
  expect((await doctor({ BOT_TOKEN: '1:old' })).token).toMatch(/^fail.*rejected.* → .*@BotFather/);
  const offline = await doctor({ BOT_TOKEN, TELEGRAM_API_ROOT: `http://${NOWHERE}` });
  expect(offline.token).toMatch(/^fail.* → .*TELEGRAM_API_ROOT/);
  expect(offline.token).not.toContain(BOT_TOKEN);
});

test("finds another's webhook in the way, keeps its path to itself and changes nothing", async () => {
  const url = `http://${NOWHERE}/secret-path`;
  await fetch(`${api.url}/bot${api.token}/setWebhook?url=${url}`);
  const before = api.calls.length;
  const { webhook } = await doctor({ BOT_TOKEN: api.token });
  expect(webhook).toMatch(/^fail.*in the way/);
  expect(webhook).not.toContain('secret-path');
  expect(api.calls.slice(before).map(({ method }) => method)).toEqual(['getMe', 'getWebhookInfo']);

  const own = await doctor({ BOT_TOKEN: api.token, WEBHOOK_URL: url, WEBHOOK_SECRET: 'word' });
  expect(own.webhook).toMatch(/^ok/);
});

test('its own webhook fails only while Telegram cannot deliver', () => {
  const url = 'https://golare.example/hook';
  const info = { url, pending_update_count: 3, last_error_date: 1000, last_error_message: 'TLS' };
  expect(judgeWebhook(info, url, 1_060_000)).toMatchObject({ status: 'fail' });
  expect(judgeWebhook(info, url, 9_000_000)).toMatchObject({ status: 'ok' });
});

test.each([
  [{}, /^ok.*no shutdown date/],
  [{ OPENAI_MODEL: 'later' }, /^ok.*shuts down/],
  [{ OPENAI_MODEL: 'soon' }, /^warn.*shuts down.* → Set OPENAI_MODEL/],
  [{ OPENAI_MODEL: 'past' }, /^fail.*was shut down/],
  [{ OPENAI_MODEL: 'unknown' }, /^fail.*no model unknown/],
  [{ OPENAI_API_KEY: 'sk-old' }, /^fail.* → Set OPENAI_API_KEY/],
  [{ OPENAI_BASE_URL: `http://${NOWHERE}` }, /^fail.*OPENAI_BASE_URL/],
])('judges the model with %j, and spends nothing', async (env, verdict) => {
  expect((await doctor({ OPENAI_API_KEY: provider.apiKey, ...env })).model).toMatch(verdict);
  expect(provider.requests).toEqual([]);
});

test.each([
  [['qwen3:latest', 'gemma'], 'qwen3', /^ok/],
  [['qwen3', 'gemma'], 'llama', /^fail.*It lists qwen3, gemma\. → Set OPENAI_MODEL/],
  [['model.gguf'], 'llama', /^warn.*It lists model\.gguf/],
])('a server that only lists %j is judged by that list for %s', async (ids, name, verdict) => {
  const server = await startOpenAiServer({
    models: Object.fromEntries(ids.map((id) => [id, null])),
  });
  teardown.add(server.close);
  server.adopt({ listsOnly: true });
  const env = { OPENAI_API_KEY: server.apiKey, OPENAI_BASE_URL: server.url, OPENAI_MODEL: name };
  expect((await doctor(env)).model).toMatch(verdict);
});

test('checks the tone model too', async () => {
  const found = await doctor({ OPENAI_API_KEY: provider.apiKey, TONE_MODEL: 'past' });
  expect(found['tone model']).toMatch(/^fail.*Set TONE_MODEL/);
});

test('the command sees a running embedded instance, and exits by what it finds', async () => {
  const golare = await shell.start('start');
  await until('it to be ready', async () => (await fetch(`${golare.url}/readyz`)).ok);
  const [well, ill] = await Promise.all([
    shell.run(['doctor', '--json']),
    shell.run(['doctor'], { PORT: 'many' }),
  ]);
  const passed = JSON.parse(well.stdout).filter(({ status }) => status === 'ok');
  expect(passed.map(({ check }) => check).join()).toBe('settings,database,gateway,workers,work');
  expect(well.code).toBe(0);
  expect(ill).toMatchObject({ code: 1, stdout: expect.stringMatching(/FAIL +settings.*\n +→ /) });
});

test('servers that do not answer fail, each with its own setting', async () => {
  const DATABASE_URL = `postgres://golare:hunter2@${NOWHERE}/golare`;
  const found = await doctor({ DATABASE_URL, REDIS_URL: `redis://:hunter2@${NOWHERE}` });
  expect(found.database).toMatch(/^fail.* → .*DATABASE_URL/);
  expect(found.redis).toMatch(/^fail.* → .*REDIS_URL/);
  expect(JSON.stringify(found)).not.toContain('hunter2');
});

describeWith(['postgres', 'redis-server'], 'on servers', () => {
  test('follows a set-up from an empty database to running services', async () => {
    const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
    teardown.add(() => Promise.all([postgres.stop(), redis.stop()]));
    const env = { DATABASE_URL: await postgres.createDatabase(), REDIS_URL: redis.url };
    await redis.command('config', 'set', 'maxmemory-policy', 'allkeys-lru');
    const fresh = await doctor(env);
    expect(fresh.database).toMatch(/^fail.* → Run `golare migrate`/);
    expect(fresh.redis).toMatch(/^fail.*allkeys-lru.* → .*noeviction/);

    await redis.command('config', 'set', 'maxmemory-policy', 'noeviction');
    const supabase = await startSupabase(env.DATABASE_URL);
    teardown.add(supabase.stop);
    await migrateServer(env.DATABASE_URL);
    const idle = await doctor(env);
    expect(idle.gateway).toMatch(/^fail.*golare gateway/);
    expect(idle.workers).toMatch(/^fail.*golare worker/);
    expect(await redis.command('dbsize')).toBe('0');

    const rig = await startRig({ env });
    teardown.add(rig.close);
    await until('the worker', async () => (await doctor(env)).workers.startsWith('ok: 1 worker'));
    const keys = { SUPABASE_URL: supabase.url, SUPABASE_SECRET_KEY: supabase.secretKey };
    for (const found of [await doctor(env), await doctor({ ...keys, REDIS_URL: redis.url })]) {
      for (const check of ['database', 'redis', 'gateway', 'workers', 'work']) {
        expect(found[check]).toMatch(/^ok/);
      }
    }
    expect((await doctor({ ...env, REDIS_URL: `${redis.url}/1` })).workers).toMatch(/^fail/);

    await rig.store.tasks.parkJob({ queue: 'writing', payload: { v: 9 }, error: 'Too new' });
    expect((await doctor(env)).work).toMatch(/^warn.*golare jobs list/);
    await queryOnce(
      env.DATABASE_URL,
      `insert into tasks (key, queue, payload, retry_at, created_at)
       values ('old', 'writing', '{}', 9e15, now() - interval '1 hour')`,
    );
    expect((await doctor(env)).work).toMatch(/^fail.*in writing/);
  });
});
