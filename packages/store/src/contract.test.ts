import { countLine } from '@golare/behavior';
import { systemTimers } from '@golare/runtime';
import { describeWith, queryOnce, startPostgres, startSupabase } from '@golare/testing';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { drain, StoredTable } from './contract.fixture.ts';
import {
  createStore,
  LeaseLostError,
  migrateServer,
  openScratch,
  openServer,
  openSharedClock,
} from './index.ts';
import { putsGamesFirst } from './lanes-contract.fixture.ts';
import { servesAnOperator } from './operator-contract.fixture.ts';
import { keepsTheRecord } from './record-contract.fixture.ts';
import { remembersLines } from './repertoire-contract.fixture.ts';

const BID = { holder: 'first', botId: 1, ms: 60_000, force: true };
const CLAIM = { limit: 10, busy: [], thrifty: [] };
const NEUTRAL = { tone: 'neutral', target: null, subject: null, mentions: [] };
const textsOf = (rows) => rows.map(({ content }) => content.text);

function keepsTheContract(open) {
  let now;
  let opened;
  let store;
  let table;
  let player;

  beforeAll(async () => {
    opened = await open();
  });
  afterAll(async () => {
    await opened.port.close();
    await opened.stop?.();
  });
  beforeEach(async () => {
    now = 1000;
    const unfenced = createStore(opened.port, { now: () => now });
    store = unfenced.fenced(await unfenced.lease.acquire(BID));
    await store.outbound.recover([]);
    await drain(store);
    table = new StoredTable(store);
    player = table.game.players[0];
    await table.commit();
    await store.players.saveConsent({ chatId: table.chatId, userId: player, listen: true });
  });

  keepsTheRecord(() => ({ store, sql: opened.sql }));
  remembersLines(() => ({ store, sql: opened.sql }));
  putsGamesFirst(() => ({ store }));

  async function countingOf(task) {
    const [{ gameId, erasures, lines }] = await store.analysis.loadLines(task.payload.messageIds);
    const counter = {
      ...countLine({ text: 'hej', at: 1, hour: 0 }, NEUTRAL),
      messages: lines.length,
    };
    const readings = lines.map(({ id }) => ({ id, reading: NEUTRAL, relabelled: false }));
    const tally = { readings, counters: [{ gameId, userId: player, round: 1, counter }] };
    return { erasures: { [gameId]: erasures }, tally, result: { summary: 'Counted' } };
  }

  test('a command is applied, then a duplicate, and a stale version conflicts', async () => {
    const command = { commandId: table.id, messages: [table.message('once')] };
    expect((await table.commit(command)).result).toBe('applied');
    expect((await table.commit(command)).result).toBe('duplicate');
    const stale = { expectedVersion: 1, messages: [table.message('never')] };
    expect((await table.commit(stale)).result).toBe('conflict');
    expect(await store.games.load(table.id)).toMatchObject({ version: 2, state: table.game.state });
    expect(textsOf(await drain(store))).toEqual(['once']);
  });

  test('of ten commits on one version, one is applied', async () => {
    const racing = Array.from({ length: 10 }, () => table.commit({ expectedVersion: 1 }));
    const results = (await Promise.all(racing)).map(({ result }) => result);
    expect(results.sort()).toEqual(['applied', ...Array(9).fill('conflict')]);
  });

  test('a group has one game at a time', async () => {
    const opening = { chatId: table.chatId, threadId: null, seed: 'seed' };
    expect((await new StoredTable(store).commit({ opening })).result).toBe('conflict');
  });

  test('a held lease is refused, and a takeover fences the old holder out', async () => {
    expect(await store.lease.acquire({ ...BID, holder: 'second', force: false })).toBeNull();
    await store.lease.acquire({ ...BID, holder: 'second' });
    await expect(table.commit()).rejects.toThrow(LeaseLostError);
    await expect(store.outbound.claim(CLAIM)).rejects.toThrow(LeaseLostError);
  });

  test('a lease from before the clock stepped back lasts no longer than a new one', async () => {
    await opened.sql(`update gateway_lease set expires_at = now() + interval '1 hour'`);
    expect(await store.lease.acquire({ ...BID, holder: 'second', force: false })).toBeNull();
    expect(
      await opened.sql(`select from gateway_lease where expires_at <= now() + interval '60 s'`),
    ).toHaveLength(1);
  });

  test("the shared clock shows the database's time", async () => {
    const timeNow = async () =>
      (await opened.sql('select floor(extract(epoch from now()) * 1000)::float as ms'))[0].ms;
    const before = await timeNow();
    const clock = await openSharedClock(opened.port, { ...systemTimers, monotonic: () => 0 });
    clock.stop();
    expect(clock.now()).toBeGreaterThanOrEqual(before);
    expect(clock.now()).toBeLessThanOrEqual(await timeNow());
  });

  test('an update is fresh once, and is parked without its text when it keeps failing', async () => {
    const id = -table.chatId;
    const update = { id, payload: { v: 1, update: { message: { text: 'hemligt', date: 1 } } } };
    expect((await store.updates.ingest([update], 'test')).fresh).toEqual([id]);
    expect((await store.updates.ingest([update], 'test')).fresh).toEqual([]);
    expect(await store.updates.recover({ inHand: [], mostAttempts: 3 })).toEqual([update]);
    expect(await store.updates.fail({ id, error: 'boom', mostAttempts: 3 })).toBe(true);
    expect(await store.updates.fail({ id, error: 'boom', mostAttempts: 3 })).toBe(false);
    expect(await store.updates.recover({ inHand: [], mostAttempts: 3 })).toEqual([]);
    expect(await opened.sql(`select status, payload from updates where update_id = ${id}`)).toEqual(
      [{ status: 'parked', payload: { v: 1, update: { message: { date: 1 } } } }],
    );
  });

  test('an update that kills gateways is parked alone', async () => {
    const [fatal, innocent] = [0, 1].map((n) => ({ id: n - table.chatId, payload: { v: 1 } }));
    await store.updates.ingest([fatal, innocent], 'test');
    const recover = () => store.updates.recover({ inHand: [], mostAttempts: 1 });
    expect(await recover()).toEqual([fatal, innocent]);
    expect(await recover()).toEqual([innocent]);
    await store.updates.settle({ ...innocent, messages: [], alreadySettled: false, trace: 'test' });
  });

  test('a commit whose answer was lost keeps its deadline, and its update is tried again', async () => {
    const id = -table.chatId;
    await store.updates.ingest([{ id, payload: { v: 1 } }], 'test');
    await table.commit({ settlesUpdate: id, game: { ...table.game, nextDeadline: now + 9000 } });
    expect(await store.updates.fail({ id, error: 'cut', mostAttempts: 3 })).toBe(true);
    await store.games.defer(table.id, now);
    expect((await store.games.due(1000)).due.map((game) => game.id)).not.toContain(table.id);
  });

  test('a commit stores its vote, unless that or a later one on the ballot has come', async () => {
    const id = -table.chatId;
    const vote = async (settlesUpdate) =>
      (await table.commit({ settlesUpdate, storesVote: table.id })).result;
    const ingest = async (id) =>
      (await store.updates.ingest([{ id, ballot: table.id }], 'test')).fresh;
    expect(await vote(id)).toBe('applied');
    expect([await vote(id), await vote(id - 1)]).toEqual(['void', 'void']);
    expect([await ingest(id), await ingest(id - 1), await ingest(id + 2)]).toEqual([
      [],
      [],
      [id + 2],
    ]);
    expect([await vote(id + 1), await vote(id + 2), await vote(id + 3)]).toEqual([
      'void',
      'void',
      'applied',
    ]);
  });

  test('a message that arrived is not sent again, though its row was taken for a stray', async () => {
    await table.commit({ messages: [table.message('role')] });
    const [row] = (await store.outbound.claim(CLAIM)).rows;
    await store.outbound.recover([]);
    await store.outbound.finish(row, { outcome: 'shown', messageId: 1 });
    expect(await drain(store)).toEqual([]);
  });

  test('only a seated player who consents is captured, and their text stays text', async () => {
    const text = `'); drop table games; -- \\u0000 "😎" $1`;
    await store.players.saveConsent({ chatId: table.chatId, userId: 999, listen: true });
    expect(await table.chat(999, ['an outsider'])).toBeNull();
    expect(await table.chat(table.game.players[1], ['never asked'])).toBeNull();
    await table.chat(player, [text, 'nul\0 and half \ud83d']);
    const { lines } = await store.analysis.loadScene(table.id);
    expect(lines.map((line) => line.text)).toEqual([text, 'nul and half \ufffd']);
  });

  test('the ring keeps ten lines while the counter counts them all, once', async () => {
    for (const batch of ['a', 'b']) {
      const task = await table.chat(
        player,
        Array.from({ length: 12 }, (_, n) => `${batch} ${n}`),
      );
      const effects = await countingOf(task);
      expect((await store.tasks.complete(task, effects)).result).toBe('applied');
      expect((await store.tasks.complete(task, effects)).result).toBe('duplicate');
    }
    const { lines, counters } = await store.analysis.loadScene(table.id);
    expect(lines.map(({ text }) => text)).toEqual(
      Array.from({ length: 10 }, (_, n) => `b ${n + 2}`),
    );
    expect(counters).toMatchObject([{ userId: player, counter: { messages: 24 } }]);
  });

  test('an erasure wins over a worker that read before it', async () => {
    const task = await table.chat(player, ['glöm det här']);
    const effects = await countingOf(task);
    await store.players.saveConsent({ chatId: table.chatId, userId: player, listen: false });
    expect((await store.tasks.complete(task, effects)).result).toBe('conflict');
    expect(await store.analysis.loadScene(table.id)).toMatchObject({ lines: [], counters: [] });
  });

  test('a run is stored with its task, unless an erasure has overtaken it', async () => {
    const runOf = (erasures) => ({
      v: 1,
      kind: 'count',
      gameId: table.id,
      erasures,
      language: 'sv',
      roster: [],
      lines: [],
      counters: [],
    });
    const done = await table.chat(player, ['hej alla']);
    await store.tasks.complete(done, await countingOf(done), [runOf(0)]);
    expect(await store.runs.load(done.id)).toEqual({ stack: null, runs: [runOf(0)] });

    const { id } = await table.chat(player, ['hej igen']);
    await store.players.saveConsent({ chatId: table.chatId, userId: player, listen: false });
    expect((await store.runs.load(done.id)).runs).toEqual([]);
    for (const [seen, runs] of [
      [0, []],
      [1, [runOf(1)]],
    ]) {
      await store.tasks.claim({ id, until: 0, mostAttempts: 6 });
      await store.tasks.fail({ id, error: 'No', stack: 'No\n  at here', retryAt: 0 }, [
        runOf(seen),
      ]);
      expect(await store.runs.load(id)).toEqual({ stack: 'No\n  at here', runs });
    }
    await store.tasks.complete({ id }, { erasures: {}, result: { summary: '' } });
  });

  test('notes and story do not overwrite each other, nor a late job a newer one', async () => {
    const changes = [
      { part: 'story', asOf: 1, values: { storyArc: 'rising' } },
      { part: 'notes', asOf: 2, values: { playerNotes: { 1: 'new' } } },
      { part: 'notes', asOf: 1, values: { playerNotes: { 1: 'old' } } },
    ];
    for (const [round, change] of changes.entries()) {
      const payload = { v: 1, kind: 'relabel', round };
      const { tasks } = await table.commit({
        tasks: [{ key: `${table.id}/${round}`, queue: 'writing', payload }],
      });
      const effects = { erasures: {}, context: [change], result: { summary: '' } };
      await store.tasks.complete(tasks[0], effects);
    }
    const { context } = await store.analysis.loadScene(table.id);
    expect(context).toMatchObject({ storyArc: 'rising', playerNotes: { 1: 'new' } });
  });

  test('a task is held by one worker, swept when that one falls silent, and parked in the end', async () => {
    const { id } = await table.chat(player, ['hej alla']);
    const claim = () => store.tasks.claim({ id, until: now + 100, mostAttempts: 2 });
    expect(await claim()).toMatchObject({ attempts: 2 });
    expect(await claim()).toBeNull();
    now += 100;
    const swept = await store.tasks.sweep({ limit: 100, until: now + 100 });
    expect(swept).toContainEqual(expect.objectContaining({ id, queue: 'message-captured' }));
    expect(await claim()).toBeNull();
    expect((await store.upkeep.backlog()).parked.tasks).toBe(1);
  });

  test('each chat sends its oldest row, and critical rows of all chats go before gossip', async () => {
    await table.commit({
      messages: [
        table.message('gossip', { chatId: 1, priority: 'gossip' }),
        table.message('first'),
        table.message('second'),
      ],
    });
    expect(textsOf((await store.outbound.claim(CLAIM)).rows)).toEqual(['first', 'gossip']);
    expect((await store.outbound.claim(CLAIM)).rows).toEqual([]);
    // Their outcome is unknown, so the critical row is sent again and the gossip is dropped.
    await store.outbound.recover([]);
    expect(textsOf(await drain(store))).toEqual(['first', 'second']);
  });

  test('a held message keeps its place, and a DM waits for the story it follows', async () => {
    const story = table.message('story', { holdUntil: 2000 });
    const buttons = table.message('buttons', { chatId: 1, afterKey: story.key });
    const expiring = table.message('stale', { chatId: 2, priority: 'gossip', expiresAt: 1000 });
    await table.commit({ messages: [story, table.message('next'), buttons, expiring] });
    expect(await store.outbound.claim(CLAIM)).toEqual({ rows: [], nextAt: 2000 });
    now = 2000;
    expect(textsOf(await drain(store))).toEqual(['story', 'next', 'buttons']);
  });

  test('a reply that yields goes after the game, and not at all near the limit', async () => {
    const reply = table.message('reply', { chatId: table.chatId, priority: 'refresh' });
    await store.updates.settle({ id: 0, messages: [reply], alreadySettled: true, trace: 'test' });
    expect((await store.outbound.claim({ ...CLAIM, thrifty: [table.chatId] })).rows).toEqual([]);
    await table.commit({ messages: [table.message('ballot')] });
    expect(textsOf(await drain(store))).toEqual(['ballot', 'reply']);
  });

  describe('a message with a picture', () => {
    const content = { v: 1, text: 'facts', picture: { caption: 'look', history: { round: 1 } } };

    async function request(name, chatId) {
      const message = table.message(name, { content, chatId });
      await table.commit({ messages: [message] });
      const [row] = (await store.outbound.claim(CLAIM)).rows;
      const [task] = await store.outbound.requestPicture(row);
      const effects = { erasures: {}, result: { summary: 'Drew' } };
      const { key } = message;
      return {
        key,
        task,
        draw: (png) => store.tasks.complete(task, { ...effects, picture: { key, png } }),
      };
    }
    const sentFiles = async () => (await drain(store)).map((row) => row.content.picture.png);

    test('waits for its file', async () => {
      const { key, task, draw } = await request('drawn');
      expect(task.queue).toBe('drawing');
      expect(await sentFiles()).toEqual([]);
      expect(await store.outbound.loadAwaitedPicture(key)).toMatchObject(content.picture);
      await draw('UE5H');
      expect(await store.outbound.loadAwaitedPicture(key)).toBeNull();
      expect(await sentFiles()).toEqual(['UE5H']);
    });

    test('goes without it after ten silent seconds, but waits on while others are drawn', async () => {
      const first = await request('first', 1);
      const second = await request('second', 2);
      now += 9000;
      await first.draw(null);
      expect(await sentFiles()).toEqual([null]);
      now += 9999;
      expect(await sentFiles()).toEqual([]);
      now += 1;
      expect(await sentFiles()).toEqual([null]);
      expect(await store.outbound.loadAwaitedPicture(second.key)).toBeNull();
    });
  });

  test('only the newest revision of an editable message is sent', async () => {
    const ballot = (text) => table.message('ballot', { editable: true, content: { v: 1, text } });
    await table.commit({ messages: [ballot('none')] });
    const [{ id }] = await drain(store);
    for (const text of ['one', 'two']) await table.commit({ messages: [ballot(text)] });
    expect(await drain(store)).toMatchObject([{ messageId: id, content: { text: 'two' } }]);
  });

  test('a due game says when its buttons arrived', async () => {
    const game = { ...table.game, nextDeadline: 500 };
    await table.commit({ game, messages: [table.message('picker', { gate: game.phase })] });
    expect((await store.games.due(10)).due).toMatchObject([{ id: table.id, promptedAt: null }]);
    await drain(store);
    expect((await store.games.due(10)).due).toMatchObject([{ id: table.id, promptedAt: 1000 }]);
  });

  test('a game that is ended unread says so in its own topic', async () => {
    const inTopic = new StoredTable(store);
    const { id, chatId } = inTopic;
    await inTopic.commit({ opening: { chatId, threadId: 7, seed: 'seed' } });
    await store.games.setAside({ id, since: now, retryAt: now + 9000 });
    await store.games.discard(id, { chatId, name: 'ended', content: { v: 1, text: 'Slut' } });
    expect(await drain(store)).toMatchObject([{ chatId, threadId: 7 }]);
  });

  test('the commit that ends a game purges its chat', async () => {
    await table.chat(player, ['sista ordet']);
    await table.commit({ game: { ...table.game, status: 'ended', nextDeadline: null } });
    expect((await store.analysis.loadScene(table.id)).lines).toEqual([]);
    expect(await table.chat(player, ['efteråt'])).toBeNull();
  });

  servesAnOperator(() => ({ store, table }));

  test('workers that book at once cannot pass the budget together', async () => {
    const request = { gameId: table.id, usd: 0.01, budgetUsd: 0.035 };
    const bookings = await Promise.all(
      Array.from({ length: 8 }, () => store.spend.reserve(request)),
    );
    expect(bookings.filter((booking) => booking !== null)).toHaveLength(3);
    expect(await store.spend.byGame(table.id)).toMatchObject([{ calls: 3, usd: 0.03 }]);
  });

  test("games that book at once cannot pass the day's budget, which is new at midnight UTC", async () => {
    const midnight = `date_trunc('day', now() at time zone 'UTC') at time zone 'UTC'`;
    const endDay = () =>
      opened.sql(`update model_calls set created_at = ${midnight} - interval '1 ms'`);
    const book = (game) =>
      store.spend.reserve({
        gameId: `${table.id}/${game}`,
        usd: 0.01,
        budgetUsd: 1,
        dailyBudgetUsd: 0.055,
      });
    await endDay();
    const bookings = await Promise.all(Array.from({ length: 40 }, (_, game) => book(game)));
    expect(bookings.filter((booking) => booking !== null)).toHaveLength(5);

    await opened.sql(
      `update model_calls set created_at = ${midnight} where game_id like '${table.id}/%'`,
    );
    expect(await store.spend.today()).toBe(0.05);
    expect(await book('late')).toBeNull();
    await endDay();
    expect(await book('next day')).not.toBeNull();
  });

  test('pruning takes what is old, and leaves a live game whole', async () => {
    await table.commit({ commandId: `${table.id}/old` });
    await opened.sql(`update receipts set created_at = now() - interval '4 days'`);
    await table.commit({ commandId: `${table.id}/new` });
    await store.upkeep.prune();
    expect(await store.games.hasReceipt(`${table.id}/old`)).toBe(false);
    expect(await store.games.hasReceipt(`${table.id}/new`)).toBe(true);
    expect(await store.games.load(table.id)).toMatchObject({ version: 3 });
  });
}

describe('PGlite', () => {
  keepsTheContract(async () => {
    const port = await openScratch();
    return { port, sql: async (text) => (await port.session.run((db) => db.query(text))).rows };
  });
});

describeWith(['postgres'], 'servers', () => {
  let postgres;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres.stop());

  describe('pg', () => {
    keepsTheContract(async () => {
      const url = await postgres.createDatabase();
      await migrateServer(url);
      const port = await openServer({ kind: 'postgres', url });
      return { port, sql: (text) => queryOnce(url, text) };
    });
  });

  describe('supabase-js', () => {
    keepsTheContract(async () => {
      const url = await postgres.createDatabase();
      const supabase = await startSupabase(url);
      await migrateServer(url);
      const port = await openServer({
        kind: 'supabase',
        url: supabase.url,
        key: supabase.secretKey,
      });
      return { port, sql: (text) => queryOnce(url, text), stop: supabase.stop };
    });
  });
});
