import { expect, test } from '@jest/globals';
import { proxyFor } from './proxy.ts';
import { loadSettings } from './settings.ts';

const HTTPS_PROXY = 'http://proxy.example:3128/';

test.each([
  ['', true],
  ['localhost, 127.0.0.1', true],
  ['ample.org', true],
  ['api.example.org:8443', true],
  ['api.example.org:443', false],
  ['localhost,Example.org', false],
  ['.example.org', false],
  ['*.example.org', false],
  ['*', false],
])('with NO_PROXY=%s, the proxy is used: %s', (NO_PROXY, isUsed) => {
  const proxy = proxyFor('https://api.example.org/v1', { HTTPS_PROXY, NO_PROXY });
  expect(proxy).toBe(isUsed ? HTTPS_PROXY : undefined);
});

test('each scheme has its own proxy, which may be named in lower case and without http://', () => {
  const local = { OPENAI_API_KEY: 'key', OPENAI_BASE_URL: 'http://127.0.0.1:8080/v1' };
  const env = { BOT_TOKEN: '1:a', https_proxy: 'proxy.example:3128', ...local };
  const { telegram, model } = loadSettings('start', env);
  expect([telegram.proxy, model.proxy]).toEqual([HTTPS_PROXY, undefined]);
});

test.each([
  'socks5://proxy.example:1080',
  'http://me:12/hemlig@proxy.example',
  'http://me:100%hemlig@proxy.example',
  'http://m%e:hemlig@proxy.example',
])('%s is refused, but only where it would be used', (proxy) => {
  expect(() => loadSettings('start', { HTTPS_PROXY: proxy })).not.toThrow();
  expect(() => loadSettings('start', { HTTPS_PROXY: proxy, BOT_TOKEN: '1:a' })).toThrow(
    /^HTTPS_PROXY must be a URL(?!.*hemlig)/,
  );
});
