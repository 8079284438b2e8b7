import { once } from 'node:events';
import { createServer } from 'node:http';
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

test.each([
  [407, 'password in HTTP_PROXY', false],
  [403, 'the proxy allows that host', false],
  [429, 'Check HTTP_PROXY', true],
  [503, 'Check HTTP_PROXY', true],
])('a proxy that answers %i says "%s", and is waited for: %s', async (status, remedy, waits) => {
  const server = createServer().on('connect', (_request, client) =>
    client.on('error', () => undefined).end(`HTTP/1.1 ${status} No\r\n\r\n`),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const proxy = `http://golare:hemlig@127.0.0.1:${server.address().port}`;
  const error = await connectTelegram({ token: api.token, apiRoot: api.url, proxy })
    .catch((e) => e)
    .finally(() => server.close());
  expect(error.message).toContain(`(it answered ${status})`);
  expect(error.message).toContain(remedy);
  expect(error.message).not.toContain('hemlig');
  expect(error instanceof UnreachableError).toBe(waits);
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
