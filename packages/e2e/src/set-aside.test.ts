import { LABELS } from '@golare/fake-telegram';
import { until } from '@golare/testing';
import { describe, expect, test } from '@jest/globals';
import { Party, textOf, useRig } from './party.fixture.ts';
import { heldFor, standingOf } from './standing.fixture.ts';

const rig = useRig();

/** Makes a game's state unreadable while the services are down, and gives the way to mend it. */
async function breakGame(party: Party, meanwhile = () => undefined) {
  const { id } = await party.game();
  const setSeats = (change: string) =>
    rig().sql(`update games set state = ${change} where id = $1`, [id]);
  await rig().restart(async () => {
    await setSeats("state - 'seats' || jsonb_build_object('chairs', state->'seats')");
    meanwhile();
  });
  return () => setSeats("state - 'chairs' || jsonb_build_object('seats', state->'chairs')");
}

async function linesOf({ group }: Party) {
  const query = `select text, reading is not null as counted from player_messages m
    join games g on g.id = m.game_id where g.chat_id = $1 order by m.id`;
  return rig().sql(query, [group.id]);
}

/** Spares the wait for their remaining attempts. */
function parkFailingTasks() {
  const failing = "status <> 'done' and error is not null";
  return rig().sql(`update tasks set status = 'parked' where ${failing} returning id`);
}

describe('a game that cannot be read', () => {
  test("stops no other game's lines, and its group can end it and open another", async () => {
    const [broken, other] = [await Party.started(rig()), await Party.started(rig())];
    const { picker } = broken;
    await breakGame(broken, () => {
      for (const { sara, group } of [other, broken, other]) sara.say(group, 'Ali ljuger igen');
    });
    await rig().settle();
    expect(await linesOf(other)).toMatchObject([{ counted: true }, { counted: true }]);

    expect(await broken.say(broken.ali, '/status')).toMatch(/gått sönder.*\/avbryt/s);
    expect(await heldFor(rig(), broken)).toBe('unreadable');
    expect((await broken.tap(broken.ali, picker, 'Sara')).text).toContain('gått sönder');
    for (const command of ['/status', '/smeknamn']) {
      expect(await broken.ask(broken.ali, command)).toContain('gått sönder');
    }
    expect(await parkFailingTasks()).not.toEqual([]);
    await broken.say(broken.ali, 'ingen kan räkna det här');
    expect(await linesOf(broken)).toMatchObject([{ text: 'Ali ljuger igen' }]);
    expect(await broken.say(broken.newMember('Olle'), '/avbryt')).toContain('inte med');
    expect(await broken.say(broken.ali, '/avbryt')).toContain('Spelet är slut');
    expect([broken.group.pinned, picker.buttons]).toEqual([[], []]);
    expect(await broken.say(broken.ali, '/nyttspel')).toContain('Guzman samlar Ligan');
    expect(await rig().sql("select from tasks where status = 'parked'")).toEqual([]);
    await other.reachBallot();
  });

  test('is found by its deadline, and goes on where it stood once it is mended', async () => {
    const party = await Party.started(rig());
    const before = await standingOf(party);
    const mend = await breakGame(party, () => void party.sara.say(party.group, 'Ali ljuger igen'));
    const news = await party.news(party.group, () => party.wait({ hours: 1 }));
    expect(news.match(/gått sönder/g)).toHaveLength(1);
    expect(await parkFailingTasks()).toHaveLength(1);

    await mend();
    await rig().advanceUntil(() => party.heard(/Klockan går igen/));
    expect(await standingOf(party)).toEqual(before);
    await until('the line to be counted', async () => (await linesOf(party))[0].counted);
    const { id } = await party.game();
    const unheard = await rig().sql('select unheard_rounds from games where id = $1', [id]);
    expect(unheard).toEqual([{ unheard_rounds: [1] }]);
    await party.reachBallot();
  });

  test('ends by itself after 14 days', async () => {
    const party = await Party.started(rig());
    await breakGame(party);
    await party.say(party.sara, '/status');
    const later = rig().clock.now() + 14 * 86_400_000;
    expect(await party.news(party.group, () => rig().clock.jumpTo(later))).toContain('är slut');
  });

  test('ends when the bot is removed from its group, and its chat is erased', async () => {
    const party = await Party.started(rig());
    await party.say(party.sara, 'Ali ljuger igen');
    await breakGame(party);
    expect(await linesOf(party)).toHaveLength(1);
    await party.news(party.group, () => party.group.kickBot());
    expect([await linesOf(party), await rig().store.games.liveInChat(party.group.id)]).toEqual([
      [],
      null,
    ]);
  });
});

test('a game that keeps failing in one step is put back ever more seldom, and ends after 14 days', async () => {
  const party = await Party.started(rig());
  await party.reachBallot();
  const { id, state } = await party.game();
  await rig().sql(
    `alter table games add check (id <> '${id}' or state #>> '{phase,step}' = 'vote')`,
  );
  const news = await party.news(party.group, () => party.wait({ hours: 2 }));
  expect(news.match(/gått sönder/g)).toHaveLength(1);
  expect(news.match(/Klockan går igen/g)).toHaveLength(4);

  const later = state.phase.deadline + 14 * 86_400_000 + 60_000;
  expect(await party.news(party.group, () => rig().clock.jumpTo(later))).toContain('är slut');
});

test('a line that cannot be stored is set aside alone, without its words', async () => {
  const [party, other] = [await Party.started(rig()), await Party.started(rig())];
  await rig().sql("alter table player_messages add check (text <> 'en giftig rad')");
  await rig().restart(() => {
    party.sara.say(party.group, 'raden före');
    party.ali.say(party.group, 'en giftig rad');
    other.sara.say(other.group, 'en annan grupp');
    party.sara.say(party.group, 'raden efter');
  });
  await rig().settle();

  expect(await linesOf(party)).toMatchObject([{ text: 'raden före' }, { text: 'raden efter' }]);
  expect(await linesOf(other)).toEqual([{ text: 'en annan grupp', counted: true }]);
  expect([party, other].map((each) => each.heard(/gick inte att spara/))).toEqual([true, false]);
  const parked = await rig().sql("select * from updates where status = 'parked'");
  expect(parked).toHaveLength(1);
  expect(JSON.stringify(parked) + rig().logs()).not.toContain('giftig');
});

test('a message that Telegram refuses is set aside, its group is told, and the game goes on', async () => {
  const party = await Party.started(rig());
  const isMission = ({ text }) => String(text).startsWith('💼');
  rig().api.inject({ kind: 'error', code: 400, chatId: party.group.id, when: isMission });
  await party.playUntil(() => party.heard(/Stöt 2, försök 1/));
  expect(party.heard(/gick inte att skicka/)).toBe(true);

  const { id } = await party.game();
  const parked = () =>
    rig().sql("select from outbound where game_id = $1 and status = 'parked'", [id]);
  await party.cancel();
  expect(await parked()).toHaveLength(1);
  await rig().sql("update games set ended_at = now() - interval '8 days' where id = $1", [id]);
  await rig().store.upkeep.prune();
  expect(await parked()).toEqual([]);
});

test('under a new BOT_TOKEN, people are asked to start the new bot, and the game goes on', async () => {
  const [party, idle] = [await Party.started(rig()), await Party.started(rig())];
  const { group, sara, ali, people } = party;
  await idle.cancel();
  const acting = await Party.started(rig());
  await acting.playUntil(() => acting.people.some(({ dm }) => dm.withButton(LABELS.secure)));
  const old = await party.reachBallot();
  await party.tap(sara, old, LABELS.yes);
  const before = await standingOf(party);

  await rig().restart(() => rig().api.replaceBot('7000000002:another-token'));
  await party.wait({ hours: 1 });
  expect(await party.news(group, () => group.promoteBot())).toMatch(/ny bot.*\/start/s);
  for (const person of people.slice(1)) await party.ask(person, '/start');
  expect(await party.say(ali, '/status')).toMatch(/Väntar på: Sara\n/);
  expect(await party.news(group, () => sara.tell('/start'))).toContain('Klockan går igen');
  expect(await standingOf(party)).toEqual(before);
  expect(party.ballot).not.toBe(old);
  expect(textOf(party.ballot)).toContain('Har röstat (1 av 4): Sara');
  group.delete(old);
  await party.playUntil(() => party.heard(/Stöt 2/));

  acting.group.promoteBot();
  for (const person of acting.people) await acting.ask(person, '/start');
  const orders = acting.people.flatMap(({ dm }) => dm.withButton(LABELS.secure) ?? []);
  expect(new Set(orders.map(({ from }) => from.id))).toEqual(new Set([rig().api.bot.id]));

  idle.group.promoteBot();
  await idle.say(idle.sara, '/nyttspel snabb');
  expect((await idle.tap(idle.ali, idle.lobby, LABELS.join)).url).toContain(
    'golare_7000000002_bot',
  );
  await idle.start();
  expect((await idle.game()).state.seats.filter(({ standIn }) => standIn)).toEqual([]);
});
