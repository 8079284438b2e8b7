import { LABELS } from '@golare/fake-telegram';
import { earliest } from '@golare/sandbox';
import { until } from '@golare/testing';
import { beforeEach, expect, test } from '@jest/globals';
import { useRigWithModel } from './model-rig.fixture.ts';
import { Party, textOf } from './party.fixture.ts';
import { warningsIn } from './warnings.fixture.ts';

const ROUND_MS = 1_200_000;
const RETIRED = { status: 404, message: 'The model does not exist.', code: 'model_not_found' };
const LOYAL = { action: () => 'secure', chat: () => 'jag litar inte på Ali' };

const { rig, model } = useRigWithModel();
// A new worker has forgotten the failures that the last test showed it.
beforeEach(() => rig().restart());

function everythingSaidTo({ group, people }) {
  return [group, ...people.map(({ dm }) => dm)].flatMap((chat) => chat.botMessages.map(textOf));
}

function whispersIn(id) {
  return rig().sql('select source, text from whispers where game_id = $1 and delivered', [id]);
}

test.each([
  ['refuses', { kind: 'refusal' }],
  ['is cut off', { kind: 'length' }],
  ['returns bad JSON', { kind: 'raw', content: '{"truth_level": "lie", "message": "Lyssna' }],
  ['is retired', { kind: 'error', failure: RETIRED }],
])('when the model %s, the offline voice speaks and players see no error', async (_, reply) => {
  model().always(reply);
  const asked = model().requests.length;
  const party = await Party.started(rig(), LOYAL);
  const { id } = await party.game();
  await party.playUntil(async () => (await whispersIn(id)).length > 0);

  expect(model().requests.length).toBeGreaterThan(asked);
  expect(new Set((await whispersIn(id)).map(({ source }) => source))).toEqual(new Set(['offline']));
  expect(everythingSaidTo(party).join('\n')).not.toMatch(/sorry|error|does not exist|truth_level/i);
  expect(party.refusals).toEqual([]);
});

test('a `<br>` from the model reaches no player, and Telegram refuses nothing', async () => {
  model().always({ kind: 'say', text: 'Lyssna nu, bre.<br>Det blåser kallt i porten.' });
  const party = await Party.started(rig(), LOYAL);
  const { id } = await party.game();
  await party.playUntil(async () => (await whispersIn(id)).length > 0);

  expect(everythingSaidTo(party).join('\n')).not.toContain('<br');
  expect(party.refusals).toEqual([]);
});

test('insufficient_quota stops model calls for a while, with one log line, and the game ends', async () => {
  model().always({ kind: 'quota' });
  const logged = rig().logs().length;
  const party = await Party.started(rig(), LOYAL);
  const { id } = await party.game();
  const asked = model().requests.length;
  await party.playUntil(() => party.heard(/Stöt 1 lyckades/));
  expect(model().requests).toHaveLength(asked);
  await party.finish();

  expect(await whispersIn(id)).not.toEqual([]);
  const warnings = warningsIn(rig().logs().slice(logged));
  expect(warnings).toEqual([expect.stringContaining('insufficient_quota')]);
});

test('with every model call hanging, the game ends on schedule and no tap waits', async () => {
  const { api, clock, store, sql } = rig();
  const other = new Party(rig());
  await other.gather();
  const party = new Party(rig(), LOYAL);
  await party.gather();
  const { id } = await party.game();
  const startedAt = clock.now();

  /** Unlike the rig's own, this never waits for a worker. */
  async function playUntil(done) {
    while (!(await done())) {
      const { nextDeadline, nextRelease } = await until('the gateway to rest', async () => {
        const isHeard = api.updates.size === 0;
        const backlog = await store.upkeep.backlog();
        const isBusy =
          backlog.sendable ||
          backlog.queues.some(({ queue, depth }) => queue === 'updates' && depth > 0);
        return isHeard && !isBusy && (backlog.nextDeadline ?? Infinity) > clock.now() && backlog;
      });
      if (!(await done()) && !(await party.table.respond()))
        clock.jumpTo(earliest(nextDeadline, nextRelease));
    }
  }
  const calls = () => sql('select outcome from model_calls where game_id = $1', [id]);

  model().always({ kind: 'hang' });
  await party.sara.tap(party.lobby, LABELS.start);
  await until('a call to hang', async () => (await calls()).length > 0);
  await playUntil(async () => !(await store.games.liveInChat(party.group.id)));
  // The finale waits for its narration, on a clock that stands still.
  expect((await other.sara.tap(other.lobby, LABELS.addStandIn)).alert).toBe(false);
  expect(party.table.winner).toBeUndefined();
  await playUntil(() => party.group.withButton(LABELS.rematch));

  expect(party.heard(/Stöt 3 lyckades/)).toBe(true);
  // A job takes three game hours of twelve, and each narration is held for 20 s at most.
  expect(clock.now() - startedAt).toBeLessThanOrEqual(3 * (ROUND_MS / 4) + 8 * 20_000);
  expect(await calls()).not.toContainEqual({ outcome: 'ok' });
  const moved = `select from game_events where game_id = $1 and event->>'type' = 'deadline_moved'`;
  expect(await sql(moved, [id])).toEqual([]);
  model().always({ kind: 'default' });
  await rig().restart();
});

test('of several games at once, no story, note or counter crosses to another', async () => {
  model().always({ kind: 'default' });
  const asked = model().requests.length;
  const shared = rig().api.person('Sara');
  const casts = [
    ['Ahmed', 'Alva', 'Axel'],
    ['Bella', 'Bosse', 'Bilal'],
    ['Cleo', 'Conny', 'Carmen'],
  ];
  const parties = [];
  for (const [index, cast] of casts.entries()) {
    const party = new Party(rig(), {
      people: [shared, ...cast.map((name) => rig().api.person(name))],
    });
    await party.start();
    for (let line = 0; line <= index; line++) shared.say(party.group, `${cast[0]} är golare!`);
    parties.push(party);
  }
  const all = {
    respond: async () =>
      (await Promise.all(parties.map(({ table }) => table.respond()))).includes(true),
  };
  await rig().play(all, () => parties.every((party) => party.heard(/Stöt 2, försök 1/)));

  const castsIn = (text) => casts.filter((cast) => cast.some((name) => text.includes(name)));
  for (const [index, party] of parties.entries()) {
    const { id } = await party.game();
    const [{ context, lines }] = await rig().sql(
      `select guzman_context as context, (
         select sum((counter->'messages')::int)::int from player_counters where game_id = $1) as lines
       from games where id = $1`,
      [id],
    );
    expect(lines).toBe(index + 1);
    expect(Object.keys(context.playerNotes)).toEqual(
      party.people.map((person) => String(person.id)),
    );
    const told = everythingSaidTo({ group: party.group, people: party.people.slice(1) });
    expect(castsIn(JSON.stringify([context, told, await whispersIn(id)]))).toEqual([casts[index]]);
  }
  const prompts = model()
    .requests.slice(asked)
    .map(({ messages }) => messages.at(-1).content);
  expect(Math.max(...prompts.map((prompt) => castsIn(prompt).length))).toBe(1);
});
