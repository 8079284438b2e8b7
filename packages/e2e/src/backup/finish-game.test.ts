import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { LABELS } from '@golare/fake-telegram';
import { Teardown } from '@golare/runtime';
import { Table } from '@golare/sandbox';
import { decode, migrateServer, restore, SCHEMA_VERSION } from '@golare/store';
import { describeWith } from '@golare/testing';
import { afterEach, expect, test } from '@jest/globals';
import { Shell } from '../golare-process.fixture.ts';
import { startRig } from '../rig.fixture.ts';
import { startServers } from '../servers.fixture.ts';
import { playHalfway } from './mid-game.fixture.ts';

const FIXTURES = fileURLToPath(new URL('../../../store/src/backup/fixtures/', import.meta.url));
const fixtures = readdirSync(FIXTURES).filter((name) => name.endsWith('.jsonl'));
const teardown = new Teardown();

afterEach(() => teardown.run());

function closedAfterTest(started) {
  teardown.add(() => started.close());
  return started;
}

async function expectFinished(rig, table) {
  const [{ id }] = await rig.sql('select id from games');
  const { state } = await rig.store.games.load(id);
  const votes = await rig.sql(
    `select event->'votes' as cast from game_events where event->>'type' = 'vote_closed' order by version`,
  );
  expect([state.phase.step, table.winner]).toEqual(['ended', expect.any(String)]);
  expect(votes[1].cast).toEqual(Array(6).fill('ja'));
  expect((await rig.store.upkeep.backlog()).parked).toEqual({ tasks: 0, outbound: 0, updates: 0 });
  expect(await rig.sql(`select key from tasks where status <> 'done'`)).toEqual([]);
  expect(await rig.sql('select from whispers where round > 2 and delivered')).not.toEqual([]);
}

/** A backup does not hold Telegram's side, so here the chats are new, with their old messages deleted. */
function reseat({ api }, { chatId, state }) {
  const people = state.seats.map(({ userId, label }) =>
    api.person(label, { id: userId, started: true }),
  );
  const group = api.group({ id: chatId, members: people });
  for (const { chat } of [group, ...people.map(({ dm }) => dm)])
    while (chat.nextMessageId() < 1000);
  api.updates.restartIds(1);
  return { group, people, table: new Table({ api, group, people, chat: () => 'hej igen' }) };
}

test('this schema version has a fixture', () => {
  expect(fixtures).toContain(`schema-${SCHEMA_VERSION}.jsonl`);
});

test.each(fixtures)(
  'the game in %s is restored, and played to its end',
  async (name) => {
    const file = join(FIXTURES, name);
    const prepare = async (store) => restore(store, { file, header: await decode(file) });
    const rig = closedAfterTest(await startRig({ prepare }));
    const [{ id, at }] = await rig.sql(
      'select game_id as id, max(at)::float as at from game_events group by 1',
    );
    const { group, people, table } = reseat(rig, await rig.store.games.load(id));
    rig.clock.jumpTo(at);

    const open = await rig.sql(`select content->'buttons' as rows from outbound order by id desc`);
    const { data } = open
      .flatMap(({ rows }) => rows?.flat() ?? [])
      .find(({ label }) => LABELS.yes.test(label));
    const anyMessage = people[0].say(group, 'är ni kvar?');
    for (const person of people.slice(3)) await person.tap(anyMessage, { data });
    await rig.play(table);
    await expectFinished(rig, table);
  },
  120_000,
);

describeWith(['postgres', 'redis-server'], 'moving a game', () => {
  test('one begun embedded is backed up as it runs, restored into Postgres and finished there', async () => {
    const shell = closedAfterTest(new Shell({ DATA_DIR: 'data' }));
    const first = closedAfterTest(
      await startRig({ env: { DATA_DIR: join(shell.folder, 'data') } }),
    );
    const { table, group, people } = await playHalfway(first);
    const backedUp = await shell.run(['backup', 'game.jsonl']);
    expect(backedUp).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/^Backed up 1 game /),
    });
    await first.stopServices();

    const env = await startServers(teardown);
    await migrateServer(env.DATABASE_URL);
    const restored = await shell.run(['restore', 'game.jsonl'], env);
    expect(restored).toMatchObject({ code: 0, stdout: expect.stringContaining('into Postgres') });
    const second = closedAfterTest(await startRig({ env, after: first }));
    for (const person of people.slice(3))
      await person.tap(group.withButton(LABELS.yes), LABELS.yes);
    await second.play(table);

    await expectFinished(second, table);
    expect(second.api.refusals).toEqual([]);
    const roles = people.map(({ dm }) =>
      dm.botMessages.filter(({ text }) => LABELS.role.test(text)),
    );
    expect(roles.map(({ length }) => length)).toEqual(Array(6).fill(1));
  }, 120_000);
});

test('a damaged backup gets one line, and not even a folder is made', async () => {
  const shell = closedAfterTest(new Shell());
  const whole = readFileSync(join(FIXTURES, fixtures[0]));
  writeFileSync(join(shell.folder, 'cut.jsonl'), whole.subarray(0, whole.length / 2));
  const { code, stderr } = await shell.run(['restore', 'cut.jsonl']);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^error: cut.jsonl is damaged.*\n$/)]);
  expect(existsSync(join(shell.folder, '.golare'))).toBe(false);
});
