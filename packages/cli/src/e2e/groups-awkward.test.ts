import { LABELS } from '@golare/sandbox';
import { expect, test } from '@jest/globals';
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
    'select * from player_messages',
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
  await party.finish();
  const recap = party.group.botMessages.at(-1);
  expect(recap?.photo).toBeUndefined();
  expect(textOf(recap)).toMatch(/Sara: .*Stöt 1: .*Röstade ja: Sara, Ali, Kim, Nour.*Stöt 3: /s);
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
  await party.say(party.sara, '/avbryt');
});
