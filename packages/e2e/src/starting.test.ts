import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startBotApi } from '@golare/fake-telegram';
import { freePort } from '@golare/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Shell } from './golare-process.fixture.ts';

const shell = new Shell();
let api;

beforeAll(async () => {
  api = await startBotApi();
});
afterAll(() => Promise.all([shell.close(), api.close()]));

const nothingAt = async () => `127.0.0.1:${await freePort()}`;

test.each([
  ['a wrong setting', /PORT must be/, () => ({ PORT: 'many' })],
  ['a busy port', /is in use.*set PORT/, () => ({ PORT: new URL(api.url).port })],
  ['a rejected token', /BotFather/, () => ({ BOT_TOKEN: '1:wrong', TELEGRAM_API_ROOT: api.url })],
])('%s stops the start with one line that names the remedy', async (_, remedy, settings) => {
  const { code, stdout, stderr } = await shell.run(['start'], await settings());
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(remedy)]);
  expect(stderr).not.toMatch(/password|sandbox-token/);
});

test.each([
  [
    'Telegram',
    /ECONNREFUSED.*TELEGRAM_API_ROOT/,
    async () => ({ TELEGRAM_API_ROOT: `http://${await nothingAt()}` }),
  ],
  [
    'Postgres',
    /ECONNREFUSED.*DATABASE_URL/,
    async () => ({
      DATABASE_URL: `postgres://me:password@${await nothingAt()}/golare`,
      REDIS_URL: `redis://${await nothingAt()}`,
    }),
  ],
])(
  'a start that waits for %s names the remedy, and can be stopped',
  async (server, remedy, settings) => {
    const env = { BOT_TOKEN: api.token, TELEGRAM_API_ROOT: api.url, ...(await settings()) };
    const golare = await shell.launch('start', { env, ready: RegExp(`Waiting for ${server}`) });
    expect(await golare.end('SIGTERM')).toBe(0);
    expect(golare.output().trim().split('\n')).toEqual([expect.stringMatching(remedy)]);
    expect(golare.output()).not.toMatch(/password|sandbox-token/);
  },
);

test.each([
  ['simulate --players 3', /from 4 to 10/],
  ['jobs list --jsn', /unknown option.*--json/],
])('`%s` gets one line', async (line, remedy) => {
  const { code, stderr } = await shell.run(line.split(' '));
  expect(code).toBe(1);
  expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(remedy)]);
});

test('settings come from .env too, as Windows saves it, and an empty value hides none', async () => {
  const other = new Shell({ WORKER_CONCURRENCY: '', LOG_LEVEL: 'info' });
  const text = '\ufeffWORKER_CONCURRENCY=many\r\nLOG_LEVEL=loud\r\n';
  writeFileSync(join(other.folder, '.env'), text, 'utf16le');
  const { stderr } = await other.run(['cost']).finally(() => other.close());
  expect(stderr).toContain('WORKER_CONCURRENCY');
  expect(stderr).not.toContain('LOG_LEVEL');
});
