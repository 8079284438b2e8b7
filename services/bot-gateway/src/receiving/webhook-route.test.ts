import { listen } from '@golare/host';
import { createLogger } from '@golare/runtime';
import { expect, test } from '@jest/globals';
import { webhookRoute } from './webhook-route.ts';

const PATH = '/bot123:abc';
const stores = async () => {};

test.each([
  ['an update', 200, stores, 'POST', PATH],
  ['an update on standby', 503, null, 'POST', PATH],
  ['an update that cannot be stored', 503, () => Promise.reject(new Error()), 'POST', PATH],
  ['another method', 404, stores, 'PUT', PATH],
  ['a path that only fits as a pattern', 404, stores, 'POST', '/bot123xyz'],
])('%s is answered with %i', async (_, status, intake, method, path) => {
  const http = await listen(
    { host: '127.0.0.1', port: 0, orAnyPort: false },
    createLogger('silent'),
  );
  http.serve([webhookRoute({ url: http.url + PATH, secret: 'word' }, () => intake)]);
  const headers = { 'x-telegram-bot-api-secret-token': 'word' };
  const request = fetch(http.url + path, { method, headers, body: '{"update_id": 1}' });
  expect((await request.finally(http.close)).status).toBe(status);
});
