import { setTimeout as sleep } from 'node:timers/promises';
import { LABELS } from '@golare/fake-telegram';
import {
  describeWith,
  type PostgresServer,
  type RedisServer,
  startPostgres,
  startRedis,
} from '@golare/testing';
import { afterAll, describe, expect, test } from '@jest/globals';
import { Party, useRig } from './party.fixture.ts';
import type { Rig } from './rig.fixture.ts';
import { tablesHolding } from './tables-holding.fixture.ts';

const PHRASE = 'lila noshörning på rullskridskor';
/** One word is enough, and survives escaping and a change of case. */
const TRACE = /rullskridskor/i;

const READ_EVERYTHING = `
  local readers = {
    string = {'get'}, hash = {'hgetall'}, set = {'smembers'},
    list = {'lrange', 0, -1}, zset = {'zrange', 0, -1}, stream = {'xrange', '-', '+'},
  }
  local all = {}
  for _, key in ipairs(redis.call('keys', '*')) do
    local reader = readers[redis.call('type', key).ok]
    table.insert(all, {key, redis.call(reader[1], key, unpack(reader, 2))})
  end
  return all`;

/** Plants the phrase in the chat, in notes and in a stray DM. */
async function plant(rig: Rig): Promise<Party> {
  const party = await Party.started(rig);
  const { ali, sara, group } = party;
  await party.say(ali, `Sara är golare, ${PHRASE}`);
  await party.relay(ali, 'Hela gruppen', PHRASE);
  await party.relay(ali, 'Sara', PHRASE);
  await party.ask(ali, `en ${PHRASE} till dig`);
  expect([group, sara.dm].map((chat) => TRACE.test(chat.botMessages.at(-1)?.text ?? ''))).toEqual([
    true,
    true,
  ]);
  expect(await tablesHolding(rig, TRACE)).toEqual(['public.player_messages']);
  return party;
}

const ENDINGS: [string, (party: Party) => Promise<unknown>][] = [
  ['a finished game', (party) => party.finish()],
  ['a cancelled game', (party) => party.cancel()],
  ['a kicked bot', (party) => party.news(party.group, () => party.group.kickBot())],
  ['/glom', (party) => party.ask(party.ali, '/glom')],
];

describeWith(['redis-server', 'postgres'], 'on Postgres and Redis', () => {
  let redis: RedisServer;
  let postgres: PostgresServer;
  const rig = useRig(async () => {
    [redis, postgres] = await Promise.all([startRedis(), startPostgres()]);
    return { env: { DATABASE_URL: await postgres.createDatabase(), REDIS_URL: redis.url } };
  });
  afterAll(() => Promise.all([redis.stop(), postgres.stop()]));

  test.each(ENDINGS)('a planted phrase is in no table, key or log after %s', async (_, end) => {
    await end(await plant(rig()));
    expect(await tablesHolding(rig(), TRACE)).toEqual([]);
    const queues = await redis.command('eval', READ_EVERYTHING, '0');
    expect(queues).toContain('message-captured');
    expect(queues).not.toMatch(TRACE);
    expect(rig().logs()).toContain('Stored chat lines');
    expect(rig().logs()).not.toMatch(TRACE);
  });
});

describe('on the embedded database', () => {
  const rig = useRig();
  const rowsOf = async (userId: number) => {
    const tables = ['player_messages', 'player_counters', 'consents', 'game_players', 'players'];
    const counts = await Promise.all(
      tables.map((table) => rig().sql(`select from ${table} where user_id = $1`, [userId])),
    );
    return tables.filter((_, index) => counts[index]?.length);
  };

  test('a planted phrase is in no table, job or log once the game has ended', async () => {
    const party = await plant(rig());
    await party.cancel();
    expect(await tablesHolding(rig(), TRACE)).toEqual([]);
    expect(rig().logs()).not.toMatch(TRACE);
  });

  test('a note that Telegram has not taken yet goes with the game', async () => {
    const party = await Party.started(rig());
    const { ali, sara, group } = party;
    await party.choose(ali, '/viska', 'Sara');
    const outage = rig().api.inject({ kind: 'hang', method: 'sendMessage', chatId: sara.id });
    ali.tell(PHRASE);
    await ali.dm.waitForMessage('Lappen är på väg');
    expect(await tablesHolding(rig(), TRACE)).toContain('public.outbound');

    sara.say(group, '/avbryt');
    // The rig cannot settle while a call hangs, so the time for an undo is passed by hand.
    while (!party.heard(/avbrutet/)) {
      rig().clock.jumpTo(rig().clock.now() + 10_000);
      await sleep(10);
    }
    outage.lift();
    await rig().settle();
    expect(await tablesHolding(rig(), TRACE)).toEqual([]);
  });

  test('/integritet explains, and its buttons stop and restart the listening', async () => {
    const party = await Party.started(rig());
    const { ali } = party;
    await party.say(ali, 'det här hör han');
    expect(await party.ask(ali, '/integritet')).toMatch(
      /AI-leverantör.*30 dagar.*lyssnar jag på dig/s,
    );
    const choice = await ali.dm.waitForButton(LABELS.dontListen);

    await party.tap(ali, choice, LABELS.dontListen);
    await party.say(ali, 'men inte det här');
    expect(choice.text).toContain('lyssnar jag inte');
    expect(await rowsOf(ali.id)).toEqual(['consents', 'game_players', 'players']);

    await party.tap(ali, choice, LABELS.listen);
    await party.say(ali, 'nu hör han igen');
    const lines = await rig().sql('select text from player_messages where user_id = $1', [ali.id]);
    expect(lines).toEqual([{ text: 'nu hör han igen' }]);
  });

  test('/glom erases the chat at once, and the rest when the game is over', async () => {
    const party = await Party.started(rig(), { chat: () => 'Sara är golare, jag lovar' });
    const { ali, sara } = party;
    await party.playUntil(() => party.heard(/Stöt 2/));
    const { id } = await party.game();
    const notes = async () =>
      JSON.stringify(
        await rig().sql("select guzman_context->'playerNotes' from games where id = $1", [id]),
      );
    expect(await notes()).toContain(`"${ali.id}":`);

    expect(await party.ask(ali, '/glom')).toContain('raderas när det är slut');
    expect(await rowsOf(ali.id)).toEqual(['consents', 'game_players', 'players']);
    expect(await notes()).not.toContain(`"${ali.id}":`);

    await party.cancel();
    // The gateway's sweep does this every half minute.
    await rig().store.upkeep.prune();
    expect(await rowsOf(ali.id)).toEqual([]);
    expect(await rig().store.games.load(id)).toBeNull();
    expect(await party.ask(sara, '/glom')).toContain('Vem är du?');
    expect(await rowsOf(sara.id)).toEqual([]);
  });

  test('nothing is kept of what an onlooker writes', async () => {
    const party = await Party.started(rig());
    const onlooker = party.newMember('Olle');
    await party.say(onlooker, PHRASE);
    expect(await tablesHolding(rig(), TRACE)).toEqual([]);
    expect(await rowsOf(onlooker.id)).toEqual([]);
  });
});
