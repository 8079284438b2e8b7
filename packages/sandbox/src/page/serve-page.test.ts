import { once } from 'node:events';
import { createServer } from 'node:http';
import { oneButton, useTestChats } from '@golare/fake-telegram/fixture';
import { afterEach, expect, test } from '@jest/globals';
import express from 'express';
import { createSandboxPage } from './serve-page.ts';

const openChat = useTestChats();
const servers = [];
afterEach(() => {
  for (const server of servers.splice(0)) server.close().closeAllConnections();
});

async function context(overrides = {}) {
  const set = await openChat();
  const page = createSandboxPage({
    human: set.sara,
    group: set.group,
    bot: set.api.bot,
    language: 'sv',
    clock: { now: () => 0 },
    viewOf: async () => null,
    game: async () => null,
    skipAhead: async () => {},
    ...overrides,
  });
  const server = createServer(express().use(page, (_, response) => response.status(418).end()));
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const get = (path, init?) => fetch(`http://127.0.0.1:${server.address().port}${path}`, init);
  const post = (action, headers = {}) =>
    get('/sandbox/actions', {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify(action),
    });
  return { ...set, get, post };
}

test('the page comes with a strict policy, and leaves other paths alone', async () => {
  const { get } = await context();
  const policy = (await get('/')).headers.get('content-security-policy');
  expect(policy).toContain("default-src 'none'; script-src 'self';");
  expect(policy).not.toContain('unsafe');
  expect((await get('/healthz')).status).toBe(418);
  expect((await get('/sandbox/..%2Fpackage.json')).status).toBe(404);
});

test.each([
  ['GET', '/', 200, 'text/html; charset=utf-8'],
  ['HEAD', '/', 200, 'text/html; charset=utf-8'],
  ['POST', '/', 404, 'text/plain; charset=utf-8'],
  ['OPTIONS', '/sandbox/actions', 404, 'text/plain; charset=utf-8'],
  ['GET', '/sandbox/photo/%', 404, 'text/plain; charset=utf-8'],
  ['GET', '/sandbox/photo/7', 404, 'text/plain; charset=utf-8'],
  ['GET', '/sandbox', 418, null],
])('%s %s is answered with %i', async (method, path, status, type) => {
  const response = await (await context()).get(path, { method });
  expect([response.status, response.headers.get('content-type')]).toEqual([status, type]);
});

test('broken JSON is refused without a stack trace', async () => {
  const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{' };
  const response = await (await context()).get('/sandbox/actions', init);
  expect(response.status).toBe(400);
  expect(await response.text()).toBe('That is no action of the page. Reload it.');
});

test.each([
  ['another site', 403, {}, { 'sec-fetch-site': 'cross-site' }],
  ['a form', 403, {}, { 'content-type': 'text/plain' }],
  ['blank text', 400, { text: ' ' }, {}],
  ['too long a text', 400, { text: 'a'.repeat(4097) }, {}],
  ['too large a body', 413, { text: 'a'.repeat(40_000) }, {}],
])('%s is refused with %i, and says nothing', async (_, status, fields, headers) => {
  const { post, group } = await context();
  const response = await post({ type: 'say', chat: 'group', text: 'hej', ...fields }, headers);
  expect(response.status).toBe(status);
  expect(group.messages).toEqual([]);
});

test("another person's DM is neither streamed nor tappable", async () => {
  const { api, bot, sara, ali, get, post } = await context();
  ali.tell('/start');
  await bot.sendMessage(ali.id, 'Din roll: Golare', oneButton());
  await bot.sendMessage(sara.id, 'Din roll: Äkta');
  const queued = api.updates.size;
  await post({ type: 'tap', key: ali.dm.botMessages[0].order, data: 'go' });
  expect(api.updates.size).toBe(queued);

  let streamed = '';
  for await (const text of (await get('/sandbox/events')).body.pipeThrough(
    new TextDecoderStream(),
  )) {
    streamed += text;
    if (streamed.includes('event: status')) break;
  }
  expect(streamed).toContain('Din roll: Äkta');
  expect(streamed).not.toContain('Din roll: Golare');
});

const waiting = {
  status: 'running',
  language: 'sv',
  owes: null,
  phase: { step: 'actions', deadline: 1 },
  score: { ligan: 1, aina: 0 },
  sideActions: { relay: {}, watch: {}, investigate: {} },
};

test('skipping ahead from a job that can be watched goes on to its result', async () => {
  let steps = 0;
  const open = { ...waiting, sideActions: { ...waiting.sideActions, watch: { refusal: null } } };
  const { post } = await context({
    viewOf: async () => (steps < 3 ? open : { ...waiting, score: { ligan: 2, aina: 0 } }),
    skipAhead: async () => void steps++,
  });
  await post({ type: 'skip' });
  expect(steps).toBe(3);
});

test.each([
  ['a move is owed', { owes: 'vote' }],
  ['a result is in', { score: { ligan: 1, aina: 1 } }],
  ['a job can be watched', { sideActions: { ...waiting.sideActions, watch: { refusal: null } } }],
  ['the game is paused', { status: 'paused' }],
  ['the game is over', { status: 'ended' }],
])('skipping ahead stops once %s', async (_, change) => {
  let steps = 0;
  const { post } = await context({
    viewOf: async () => (steps < 3 ? waiting : { ...waiting, ...change }),
    skipAhead: async () => void steps++,
  });
  expect((await post({ type: 'skip' })).status).toBe(200);
  expect(steps).toBe(3);
});
