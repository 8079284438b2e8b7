import { createLogger } from '@golare/runtime';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { answer, exactRouter, listen } from './http-server.ts';

let http;
beforeEach(async () => {
  http = await listen({ host: '127.0.0.1', port: 0, orAnyPort: false }, createLogger('silent'));
});
afterEach(() => http.close());

async function get(path) {
  const response = await fetch(http.url + path);
  return [response.status, await response.text()];
}

test('it says that it is starting until it has routes, and then matches them exactly', async () => {
  expect(await get('/ping')).toEqual([503, 'Starting\n']);
  http.serve([exactRouter().get('/ping', (_, response) => answer(response, 200, 'pong'))]);
  expect(await get('/ping?again')).toEqual([200, 'pong\n']);
  for (const path of ['/Ping', '/ping/', '/%']) {
    expect(await get(path)).toEqual([404, expect.stringMatching(/^Not found/)]);
  }
});

test('an early route is served while the rest is starting', async () => {
  await http.close();
  const early = exactRouter().get('/', (_, response) => answer(response, 200, 'page'));
  const address = { host: '127.0.0.1', port: 0, orAnyPort: false };
  http = await listen(address, createLogger('silent'), [early]);
  expect(await get('/')).toEqual([200, 'page\n']);
  expect(await get('/readyz')).toEqual([503, 'Starting\n']);
});

test('a route that fails shows neither its error nor the framework', async () => {
  http.serve([() => Promise.reject(new Error('hemlig'))]);
  expect(await get('/')).toEqual([500, 'Something failed. The log says what.\n']);
  expect((await fetch(http.url)).headers.has('x-powered-by')).toBe(false);
});
