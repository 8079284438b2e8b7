import { LABELS } from '@golare/fake-telegram';
import { describe, expect, test } from '@jest/globals';
import { Party, textOf, useRig } from './party.fixture.ts';

const rig = useRig();

const NAMES = [
  'Sara',
  'Sara',
  'Lisa <3',
  'A&B',
  '</b>',
  '.*(',
  '__proto__',
  '\u3164',
  'محمد',
  '😀'.repeat(64),
];
const FAMILY = '👨‍👩‍👧‍👦';

describe('a group that becomes a supergroup mid-vote', () => {
  test.each(['old-first', 'new-first', 'none'] as const)('with notices %s', async (notices) => {
    const party = await Party.started(rig(), { group: { type: 'group' } });
    const { group, sara, ali, people } = party;
    const old = await party.reachBallot();
    await party.tap(sara, old, LABELS.no);

    group.upgrade(notices);
    // With no notice, the edit after this vote is what meets the 400.
    await party.tap(ali, old, LABELS.yes);

    const moved = group.botMessages.filter(({ chatId }) => chatId === group.id);
    const ballots = moved.filter(({ buttons }) => buttons.length > 0);
    expect(ballots.map(textOf)).toEqual([expect.stringContaining('(2 av 4): Sara, Ali')]);
    expect(group.pinned.map(({ chatId }) => chatId)).toEqual([group.id]);
    const ballot = party.ballot;
    for (const person of people.slice(2)) await party.tap(person, ballot, LABELS.yes);
    expect(textOf(ballot)).toMatch(/NEJ \(1\): Sara.*godkänt/s);
    expect(await party.say(sara, '/nyttspel')).toContain('pågår redan');
    expect(
      party.calls.filter(({ chatId, status }) => chatId === group.id && status >= 400),
    ).toEqual([]);
  });
});

describe.each(['old-first', 'new-first'] as const)('an upgrade with notices %s', (notices) => {
  test('brings no second greeting', async () => {
    const party = new Party(rig(), { group: { type: 'group' } });
    expect(await party.news(party.group, () => party.group.upgrade(notices))).toBe('');
  });

  test('brings the boards, and no old absence or word about admin rights', async () => {
    const party = await Party.started(rig(), { group: { type: 'group' } });
    const { group, people } = party;
    expect(await party.say(people[3], '/lamna')).toContain('inhoppare');
    await party.news(group, () => group.upgrade(notices));
    const moved = group.botMessages.filter(({ chatId }) => chatId === group.id);
    expect(new Set(moved)).toEqual(new Set([...group.pinned, party.picker]));
    expect(await party.say(people[3], '/tillbaka')).not.toContain('har lämnat');
    expect((await party.game()).state.seats[3].cover).toBeNull();
  });
});

describe('threads', () => {
  test('a game opened in a topic stays there, and moves to the group when the topic goes', async () => {
    const party = new Party(rig(), { group: { type: 'forum' } });
    const topic = party.group.createTopic();
    await party.say(party.sara, '/nyttspel snabb', { topic });
    await party.start();
    await party.playUntil(() => party.heard(/Stöt 2/));
    expect(new Set(party.group.botMessages.map(({ threadId }) => threadId))).toEqual(
      new Set([topic]),
    );

    party.group.deleteTopic(topic);
    await party.playUntil(() => party.heard(/Stöt 2 (lyckades|misslyckades)/));
    expect(party.group.botMessages.filter(({ threadId }) => threadId !== undefined)).toEqual([]);
    expect(party.group.pinned).toHaveLength(1);
  });

  test("a reply's thread id is not sent back", async () => {
    const party = new Party(rig());
    const replyTo = party.ali.say(party.group, 'ska vi köra?');
    await party.say(party.sara, '/nyttspel snabb', { replyTo });
    await party.start();
    const calls = party.calls.filter(({ chatId }) => chatId === party.group.id);
    expect(calls.filter(({ params }) => 'message_thread_id' in params)).toEqual([]);
    expect(party.refusals).toEqual([]);
  });
});

test('an anonymous admin is obeyed and never seated, and a channel is refused', async () => {
  const party = new Party(rig());
  const { group } = party;
  const after = (act: () => unknown) => party.news(group, act);
  expect(await after(() => group.sayAsChannel('/nyttspel'))).toContain('kanal');
  expect(await after(() => group.sayAsAnonymousAdmin('/nyttspel snabb'))).toContain('0 av högst');
  await party.start();

  expect(await after(() => group.sayAsAnonymousAdmin('/lamna'))).toContain('anonymt');
  expect(await after(() => group.sayAsChannel('/avbryt'))).toContain('kanal');
  expect(await after(() => group.sayAsAnonymousAdmin('/avbryt'))).toContain('avbryts');
});

describe("the bot's own standing", () => {
  test('as a plain member it opens no game, and says how to fix that', async () => {
    const party = new Party(rig(), { group: { bot: 'left' } });
    const { group, sara } = party;
    expect(await party.news(group, () => group.demoteBot())).toMatch(/Guzman här.*vara admin/s);
    expect(await party.say(sara, '/nyttspel')).toContain('Administratörer');
    expect(group.withButton(LABELS.join)).toBeUndefined();
    expect(await party.news(group, () => group.promoteBot())).toContain('/nyttspel');
  });

  test('demoted, it says so and blames nobody for a silence that it could not hear', async () => {
    const chat = () => 'jag tycker att det här laget ser rätt bra ut';
    // At a table of four, the game would end with the third job.
    const names = ['Sara', 'Ali', 'Kim', 'Nour', 'Elin'];
    const party = await Party.started(rig(), { names, chat, action: () => 'secure' });
    const { group } = party;
    for (const person of party.people) for (const n of [1, 2, 3, 4]) person.say(group, `hej ${n}`);
    await party.playUntil(() => party.heard(/Stöt 1 lyckades/));

    expect(await party.news(group, () => group.demoteBot())).toContain('inte admin längre');
    await party.playUntil(() => party.heard(/Stöt 3 lyckades/));
    const { id } = await party.game();
    const plans = await rig().sql(
      `select plan from remarks where game_id = $1 union all select plan from whispers where game_id = $1
       union all select guzman_context from games where id = $1`,
      [id],
    );
    expect(plans.length).toBeGreaterThan(3);
    expect(JSON.stringify(plans)).not.toMatch(/never_spoke|long_silence|went_quiet|fading|tyst/);
    expect(await party.news(group, () => group.promoteBot())).toContain('admin igen');
  });

  test('kicked, it ends the game, tells the players and stops sending', async () => {
    const party = await Party.started(rig());
    const { id } = await party.game();
    expect(await party.news(party.ali.dm, () => party.group.kickBot())).toContain('Spelet är slut');
    const calls = party.calls.length;
    await party.wait({ hours: 1 });
    expect(party.calls.slice(calls)).toEqual([]);
    expect((await rig().store.games.load(id))?.state.phase).toMatchObject({ reason: 'abandoned' });
  });

  test('without the right to pin, the game goes on', async () => {
    const party = await Party.started(rig(), { group: { botMayPin: false } });
    await party.reachBallot();
    expect(party.refusals.map(({ method }) => method)).toEqual(['pinChatMessage']);
  });
});

test('one game holds every awkward case, and ends with no refused call', async () => {
  const party = new Party(rig(), {
    names: NAMES,
    group: { type: 'group' },
    consent: ({ name }) => name !== 'A&B',
    chat: ({ person, pickers }) => `${person.name} </b> <i> är golare, runda ${pickers} \0`,
  });
  const { group, people, sara } = party;
  await party.start();
  const labels = () => party.picker.buttons.flat().map(({ text }) => text);
  const seated = labels();
  expect(seated.slice(0, 7)).toEqual(['Sara', 'Sara 2', ...NAMES.slice(2, 7)]);
  expect(seated[7]).toMatch(/[\p{L}\p{N}](?<!\u3164)/u);
  expect(new Set(seated).size).toBe(11);
  expect(group.pinned[0]?.text).toContain('\u2068محمد\u2069');

  await party.say(sara, `${'a'.repeat(495)}${FAMILY}`);
  const ballot = await party.reachBallot();
  const stored = await rig().sql<{ text: string; user_id: string }>(
    'select * from player_messages where game_id = $1',
    [(await party.game()).id],
  );
  expect(stored.map(({ text }) => text)).toContain('a'.repeat(495));
  expect(new Set(stored.map((line) => Number(line.user_id)))).toEqual(
    new Set(people.filter(({ name }) => name !== 'A&B').map(({ id }) => id)),
  );

  await party.tap(sara, ballot, LABELS.yes);
  await party.news(group, () => group.upgrade());
  sara.rename('<Zara>');
  const replyTo = people[1]?.say(group, 'vem litar vi på?');
  expect(await party.say(sara, '/status', { replyTo })).toContain(
    'Turordning: Sara, Sara 2, Lisa <3',
  );
  await party.playUntil(() => party.heard(/Stöt 2, försök 1/));
  expect(labels()).toEqual(seated);

  await party.finish();
  const recap = group.botMessages.at(-1);
  expect(recap?.photo?.length).toBeGreaterThan(10_000);
  expect(
    group.botMessages.filter((message) => /(Ligan|Aina) vinner/.test(textOf(message))),
  ).toHaveLength(1);
  expect(group.pinned).toEqual([]);
  expect(party.refusals).toEqual([]);
});

test('a recap that cannot be sent as a picture comes as text', async () => {
  const party = await Party.started(rig());
  rig().api.inject({ kind: 'error', code: 400, method: 'sendPhoto', chatId: party.group.id });
  await party.playUntil(() => party.heard(/Stöt 2/));
  await party.cancel();
  const recap = party.group.botMessages.at(-1);
  expect(recap?.photo).toBeUndefined();
  expect(textOf(recap)).toMatch(
    /Sara: .*Stöt 1: .*Röstade ja: Sara, Ali, Kim, Nour.*Stöt 2: Avbruten/s,
  );
  expect(party.group.withButton(LABELS.rematch)).toBe(recap);
});

test.each([
  ['2027-03-27', ['2027-03-28T07:00', '2027-03-29T07:00']],
  ['2027-10-30', ['2027-10-31T08:00', '2027-11-01T08:00']],
])('over the clock change after %s, a mission comes once a day at 09:00', async (day, mornings) => {
  rig().clock.jumpTo(Date.parse(`${day}T07:30Z`));
  const party = new Party(rig(), { action: () => 'secure' });
  await party.say(party.sara, '/nyttspel');
  await party.start();
  await party.playUntil(() => party.heard(/Stöt 3, försök 1/));
  const missions = party.group.botMessages.filter(({ text }) => text.startsWith('💼')).slice(1);
  expect(missions.map(({ at }) => new Date(at).toISOString().slice(0, 16))).toEqual(mornings);
  await party.cancel();
});
