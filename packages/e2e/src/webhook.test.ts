import { listen } from '@golare/host';
import { createLogger } from '@golare/runtime';
import { until } from '@golare/testing';
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { Party } from './party.fixture.ts';
import { SIX_NAMES, startRig } from './rig.fixture.ts';
import { firstVotes, heldFor, nearDeadline, standingOf, voteUnheard } from './standing.fixture.ts';

const SECRET = 'a-long-random-word';
let http;
let rig;
let url;
let isEndpointDead = false;

beforeAll(async () => {
  http = await listen({ host: '127.0.0.1', port: 0, orAnyPort: false }, createLogger('silent'));
  url = `${http.url}/telegram`;
  // In rounds this short, a game that is not heard is held after three seconds.
  const env = { WEBHOOK_URL: url, WEBHOOK_SECRET: SECRET, QUICK_ROUND_SECONDS: '72' };
  rig = await startRig({ env });
  http.serve([
    (_request, response, next) => (isEndpointDead ? response.sendStatus(502) : next()),
    (...args) => rig.gateway.serve(...args),
  ]);
});
afterAll(() => rig.close().then(http.close));

async function post(body, secret) {
  const headers = secret ? { 'x-telegram-bot-api-secret-token': secret } : {};
  return (await fetch(url, { method: 'POST', headers, body })).status;
}

function helpFrom(person, id) {
  const chat = { id: person.id, type: 'private' };
  const entities = [{ type: 'bot_command', offset: 0, length: 6 }];
  const message = { message_id: 1, date: 1, chat, from: person.user, text: '/hjalp', entities };
  return JSON.stringify({ update_id: id, message });
}

test('a whole game passes by webhook', async () => {
  const { table } = rig.seat(SIX_NAMES, { chat: () => 'jag litar inte på Nora' });
  await table.gather();
  await Promise.all([table.start(), rig.settle()]);
  await rig.play(table);

  expect(table.winner).toBeDefined();
  expect(rig.api.refusals).toEqual([]);
  expect(rig.api.calls.filter(({ method }) => method === 'getUpdates')).toEqual([]);
  expect(await rig.sql('select distinct user_id from player_counters')).toHaveLength(6);
});

test('a wrong secret, a huge body or no update is refused, and changes nothing', async () => {
  const person = rig.api.person('Olle', { started: true });
  const update = helpFrom(person, 1);
  expect(await post(update, 'another-word')).toBe(401);
  expect(await post(update)).toBe(401);
  expect(await post(update + ' '.repeat(300_000), SECRET)).toBe(413);
  expect(await post('{"update_id": ', SECRET)).toBe(400);
  expect(await post('{"update_id": 3, "message": {"from": 1}}', SECRET)).toBe(200);
  await rig.settle();
  expect(await rig.sql('select from updates where update_id < 10')).toEqual([]);
  expect(person.dm.botMessages).toEqual([]);
});

test('an update is stored before its 200, and handled once however often it comes', async () => {
  const person = rig.api.person('Pia', { started: true });
  expect(await post(helpFrom(person, 2), SECRET)).toBe(200);
  expect(await rig.sql('select from updates where update_id = 2')).toHaveLength(1);
  await rig.settle();
  await Promise.all([post(helpFrom(person, 2), SECRET), post(helpFrom(person, 2), SECRET)]);
  await rig.settle();
  expect(person.dm.botMessages).toHaveLength(1);
});

test('a vote that is delivered after a later one by the same player does not replace it', async () => {
  const party = await Party.started(rig);
  const ballot = await party.reachBallot();
  const [yes, no] = ballot.buttons.flat().map((button) => button.callback_data);
  const message = { message_id: ballot.id, date: 1, chat: { id: party.group.id, type: 'group' } };
  const vote = async (id, { user: from }, data) => {
    const update = { update_id: id, callback_query: { id: String(id), from, message, data } };
    expect(await post(JSON.stringify(update), SECRET)).toBe(200);
    await rig.settle();
  };
  await vote(22, party.sara, no);
  await vote(21, party.sara, yes);
  await vote(19, party.ali, no);
  await vote(20, party.ali, yes);
  expect((await party.game()).state.phase.votes).toEqual(['nej', 'ja', null, null]);
  await party.cancel();
});

describe('a ballot whose deadline comes', () => {
  let party;
  afterEach(() => party.cancel());

  test('while the webhook is gone counts the votes cast meanwhile', async () => {
    party = await Party.started(rig);
    const deadline = await nearDeadline(rig, party);
    await rig.api.call('deleteWebhook', {});
    voteUnheard(party);
    rig.clock.jumpTo(deadline + 1000);

    expect(await firstVotes(rig, party)).toEqual([null, 'ja', 'ja', 'ja']);
    expect(rig.logs()).toContain('The webhook was removed');
  });

  test('while the endpoint is dead is held, also once Telegram has dropped the taps', async () => {
    party = await Party.started(rig);
    const deadline = await nearDeadline(rig, party);
    const before = await standingOf(party);
    isEndpointDead = true;
    voteUnheard(party);
    rig.clock.jumpTo(deadline + 1000);
    await party.sara.dm.waitForMessage(/når inte fram/);
    rig.clock.jumpTo(deadline + 3_600_000);
    await until('the taps to expire', () => rig.api.updates.size === 0);
    const asked = () => rig.api.calls.filter(({ method }) => method === 'getWebhookInfo').length;
    const askedBefore = asked();
    await until('two more checks', () => asked() > askedBefore + 1);
    expect([await heldFor(rig, party), rig.gateway.status()]).toEqual(['unheard', 'connecting']);

    isEndpointDead = false;
    await party.group.waitForMessage(/Klockan går igen/);
    expect(await standingOf(party)).toEqual(before);
    voteUnheard(party);
    expect(await firstVotes(rig, party)).toEqual([null, 'ja', 'ja', 'ja']);
  });

  test('while Telegram is away waits for it', async () => {
    party = await Party.started(rig);
    const deadline = await nearDeadline(rig, party);
    const away = rig.api.inject({ kind: 'drop-before', times: Infinity });
    rig.clock.jumpTo(deadline + 1000);
    await until('a second check', () => away.hits > 1);
    expect((await party.game()).state.phase.step).toBe('vote');

    away.lift();
    await party.group.waitForMessage(/ni får mer tid/);
    voteUnheard(party);
    expect(await firstVotes(rig, party)).toEqual([null, 'ja', 'ja', 'ja']);
  });
});

test('deadlines run on a server that will not say how the webhook is doing', async () => {
  const unknown = { kind: 'error', code: 404, description: 'Not Found', times: Infinity } as const;
  const refusal = rig.api.inject({ ...unknown, method: 'getWebhookInfo' });
  await rig.restart();
  expect([refusal.hits, rig.gateway.status()]).toEqual([1, 'active']);
});
