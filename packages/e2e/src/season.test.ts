import { LABELS } from '@golare/fake-telegram';
import { Table } from '@golare/sandbox';
import { fingerprintOf } from '@golare/voice';
import { beforeAll, expect, test } from '@jest/globals';
import { Party, textOf, useRig } from './party.fixture.ts';
import { tablesHolding } from './tables-holding.fixture.ts';

const rig = useRig();
const [KEEP, STAY_OUT] = ['Minns mig', 'håll mig utanför'];
const NOUR_ID = 880_000_001;

// The tests follow one group, in order. Sara says yes, Kim says no, and the others never answer.
let party: Party;
beforeAll(async () => {
  const { api } = rig();
  const people = ['Sara', 'Ali', 'Kim'].map((name) => api.person(name));
  party = new Party(rig(), {
    people: [...people, api.person('Nourhan', { id: NOUR_ID })],
    group: { type: 'group' },
  });
});

async function playAGame(): Promise<void> {
  const table = new Table({ api: rig().api, group: party.group, people: party.people });
  await table.gather();
  await table.closeLobby();
  await rig().play(table);
}

async function namesInTable(number?: number): Promise<string[]> {
  const { players } = await rig().store.record.season(party.group.id, number);
  return players.map(({ name, games }) => `${name} ${games}`);
}

test('with no games, /statistik says how to start one, and a cancelled game changes nothing', async () => {
  const { sara } = party;
  await party.start();
  await party.cancel();
  expect(await party.say(sara, '/statistik')).toMatch(/Ingen statistik.*\/nyttspel/);
  expect(await party.ask(sara, '/stats')).toMatch(/ingen statistik.*\/nyttspel/);
  expect(party.group.withButton('Säsongen')).toBeUndefined();
});

test('the question comes after the seat, and again only to those who have not answered', async () => {
  const [sara, ali, kim] = party.people;
  expect(sara.dm.transcript()).toMatch(/Du har en plats.*Får jag minnas dina resultat/s);
  await party.tap(sara, sara.dm.withButton(KEEP), KEEP);
  await party.tap(kim, kim.dm.withButton(STAY_OUT), STAY_OUT);
  await playAGame();
  const asked = ({ dm }) => dm.botMessages.filter((one) => /Får jag minnas/.test(one.text)).length;
  expect([sara, ali, kim].map(asked)).toEqual([0, 2, 0]);
});

test("the recap's button shows the table as a picture, without whoever stays out", async () => {
  const { group, ali } = party;
  await party.tap(ali, group.withButton(LABELS.rematch), 'Säsongen');
  const table = group.botMessages.at(-1);
  expect(textOf(table)).toContain('Statistik för säsong 1, 1 spel');
  expect(table.photo.length).toBeGreaterThan(10_000);
  expect(await namesInTable()).toEqual(['Sara 1', 'Ali 1', 'Nourhan 1']);
});

test('the record follows a rename and an upgrade, and /integritet shows it', async () => {
  const { group, sara, ali } = party;
  group.rename('Lördag & co');
  group.upgrade();
  ali.rename('Alice');
  expect(await party.say(ali, '/statistik')).toContain('säsong 1, 1 spel');
  expect(await namesInTable()).toContain('Alice 1');
  expect(await party.ask(sara, '/integritet')).toMatch(
    /Din statistik i Lördag & co\nAlla säsonger: \d \w+ på 1 spel.*minns jag dina resultat/s,
  );
});

test('the host starts a new season after a question, and the old one stays', async () => {
  const { group, sara, ali } = party;
  const table = group.withButton('Ny säsong');
  expect((await party.tap(ali, table, 'Ny säsong')).text).toContain('Bara värden');
  await party.tap(sara, table, 'Ny säsong');
  const question = group.withButton('Stäng säsong 1');
  await Promise.all([1, 2].map(() => sara.tap(question, 'Stäng säsong 1')));
  expect(await party.say(ali, '/statistik')).toMatch(/Ingen statistik för säsong 2.*statistik 1/s);
  expect(textOf(question)).toContain('Säsong 1 är stängd');
  expect(await party.say(ali, '/statistik 1')).toContain('säsong 1, 1 spel');
  for (const odd of ['3', '0', 'alla', '99999999999']) {
    expect(await party.say(sara, `/statistik ${odd}`)).toContain('Ni är på säsong 2');
  }
});

test('in the next game Guzman remembers the last, but not whoever stays out', async () => {
  // Whatever the deal was, the last game is made one in which Alice sold the others out.
  await rig().sql(`update results set side = case when name = 'Alice' then 'aina' else 'ligan' end,
    jobs = '{1}', golade = case when name = 'Alice' then '{1}'::integer[] else '{}' end`);
  const told = await party.news(party.group, playAGame);
  const [, , grudge] = /Spelet har börjat\n\n(.*\n\n){2}(.*)/.exec(told) ?? [];
  expect(grudge).toContain('Alice');
  expect(grudge).not.toContain('Kim');
  const [recap, epilogue] = party.group.botMessages.slice(-2);
  expect(recap).toBe(party.group.withButton(LABELS.rematch));
  expect(textOf(epilogue)).toContain('Alice');
});

test('that game knew which lines the group had heard in the last, before the upgrade', async () => {
  const games = await rig().sql(
    `select id from games where chat_id = ${party.group.id} order by created_at desc limit 2`,
  );
  const [now, last] = await Promise.all(games.map(({ id }) => rig().store.analysis.loadScene(id)));
  expect(last.usedLines.length).toBeGreaterThan(10);
  expect(new Set(last.usedLines.map((line) => now.heardBefore[fingerprintOf(line)]))).toEqual(
    new Set([1]),
  );
});

test('/glom leaves no trace in the record, and the others keep theirs', async () => {
  await party.ask(party.people[3], '/glom');
  await rig().store.upkeep.prune();
  expect(await tablesHolding(rig(), new RegExp(`${NOUR_ID}|Nourhan`))).toEqual([]);
  expect([await namesInTable(1), await namesInTable()]).toEqual(
    Array(2).fill(['Sara 1', 'Alice 1']),
  );
});
