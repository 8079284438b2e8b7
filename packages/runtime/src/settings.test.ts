import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { loadSettings } from './settings.ts';
import { variables } from './settings-schema.ts';

const BOT_TOKEN = '123:abc';

test('with nothing set, it is embedded, offline and on the sandbox', () => {
  expect(loadSettings('start', { BOT_TOKEN: '', PORT: '  ' })).toMatchObject({
    telegram: null,
    model: null,
    database: { kind: 'embedded', dataDir: '.golare' },
    http: { host: '127.0.0.1', port: 3000 },
  });
});

test('every problem is named at once, on one line, without the values', () => {
  const env = { BOT_TOKEN: 'hemlig', PORT: 'many', DATABASE_URL: 'postgres://db/golare' };
  expect(() => loadSettings('start', env)).toThrow(/^[^\n]*BOT_TOKEN.*PORT.*REDIS_URL[^\n]*$/);
  expect(() => loadSettings('start', env)).not.toThrow(/hemlig/);
});

test('a round too short to be sent is refused, unless the rates are raised', () => {
  const env = { BOT_TOKEN, QUICK_ROUND_SECONDS: '12' };
  expect(() => loadSettings('start', env)).toThrow(/too short.*90 or more/);
  const rates = { TELEGRAM_RATE_CHAT: '100', TELEGRAM_RATE_GROUP: '1000' };
  expect(loadSettings('start', { ...env, ...rates }).quickRoundSeconds).toBe(12);
});

test('Supabase takes either key, and goes before DATABASE_URL', () => {
  const env = { SUPABASE_URL: 'http://127.0.0.1:1/', DATABASE_URL: 'postgres://db/golare' };
  expect(loadSettings('tool', { ...env, SUPABASE_SERVICE_ROLE_KEY: 'key' }).database).toEqual({
    kind: 'supabase',
    url: 'http://127.0.0.1:1',
    key: 'key',
  });
  expect(() => loadSettings('tool', env)).toThrow(/SUPABASE_SECRET_KEY/);
});

test('each service needs only its own secret', () => {
  const servers = { DATABASE_URL: 'postgres://db/golare', REDIS_URL: 'redis://cache' };
  expect(loadSettings('worker', servers).telegram).toBeNull();
  expect(() => loadSettings('gateway', servers)).toThrow(/BOT_TOKEN is missing/);
  expect(() => loadSettings('worker', {})).toThrow(/golare start/);
});

test('ALLOWED_CHATS is a list of groups, and a slip in it lets nobody in by mistake', () => {
  const read = (ALLOWED_CHATS) => loadSettings('tool', { ALLOWED_CHATS }).allowedChats;
  expect(read('')).toBeNull();
  expect(read(' -1001234567890 , -42, ')).toEqual([-1001234567890, -42]);
  for (const wrong of ['1001234567890', ',', '-1 -2', '-1;-2', '@gang', '-1,,-2', '-1.5']) {
    expect(() => read(wrong)).toThrow(/ALLOWED_CHATS must be group ids/);
  }
});

test('the manual describes every setting', () => {
  const manual = readFileSync(new URL('../../../docs/settings.md', import.meta.url), 'utf8');
  expect(Object.keys(variables).filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
