import { type BotApi, startBotApi } from '@golare/fake-telegram';
import { UnreachableError } from '@golare/runtime';
import { startTcpProxy, until } from '@golare/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { connectTelegram } from './connect.ts';

let api: BotApi;
beforeAll(async () => {
  api = await startBotApi();
});
afterAll(() => api.close());

test.each([
  [{ kind: 'error', code: 502 }, 0],
  [{ kind: 'drop-before' }, 0],
  [{ kind: 'flood', retryAfter: 7 }, 7000],
])('%j at the start is worth waiting out', async (fault, retryAfterMs) => {
  api.inject({ ...fault, method: 'getMe' });
  const error = await connectTelegram({ token: api.token, apiRoot: api.url }).catch((e) => e);
  expect(error).toBeInstanceOf(UnreachableError);
  expect(error).toMatchObject({ server: 'Telegram', retryAfterMs });
});

test('a call that times out ends the long poll, and no silent connection is used again', async () => {
  const proxy = await startTcpProxy(api.url);
  try {
    const telegram = await connectTelegram({ token: api.token, apiRoot: proxy.url }, 3);
    const askThreeAtOnce = () => Promise.all([1, 2, 3].map(() => telegram.api.getMe()));
    await askThreeAtOnce();
    const poll = telegram.polling.getUpdates({ timeout: 25 }).catch(({ error }) => error.code);
    await until('the poll to connect', () => proxy.connections() === 4);
    proxy.silence();

    await expect(telegram.api.getMe()).rejects.toThrow('Network request');
    expect(await poll).toBe('ECONNRESET');
    expect(await askThreeAtOnce()).toHaveLength(3);
  } finally {
    await proxy.close();
  }
});
