import { LABELS, type Person } from '@golare/fake-telegram';
import { expect, test } from '@jest/globals';
import { Party, textOf, useRig } from './party.fixture.ts';
import { tablesHolding } from './tables-holding.fixture.ts';

const rig = useRig();
const [PING_ME, STOP] = ['Pinga mig', 'Sluta pinga'];

async function askToBeTold(party: Party, ...people: Person[]): Promise<void> {
  for (const person of people) {
    await party.ask(person, '/start');
    expect(await party.say(person, '/pinga')).toContain('Noterat');
  }
}

/** Sara opens a lobby. Gives the names of those who are told of it. */
async function toldOfALobby(party: Party, people = party.people): Promise<string[]> {
  const count = ({ dm }: Person) =>
    dm.botMessages.filter((one) => /samlar folk/.test(one.text)).length;
  const before = people.map(count);
  await party.say(party.sara, '/nyttspel');
  return people.flatMap((person, at) => Array(count(person) - before[at]).fill(person.name));
}

test('the bot sets its descriptions and rights, and its link asks for the same', async () => {
  const party = new Party(rig());
  await party.ask(party.sara, '/start');
  const sent = (name) =>
    rig()
      .api.calls.filter(({ method }) => method === name)
      .map(({ params }) => params);
  await rig().advanceUntil(() => sent('setMyDefaultAdministratorRights').length > 0);
  expect(rig().api.refusals).toEqual([]);
  expect(sent('setMyDescription')).toEqual([
    { description: expect.stringContaining('/nyttspel') },
    { description: expect.stringContaining('/newgame'), language_code: 'en' },
  ]);
  expect(sent('setMyShortDescription')).toHaveLength(2);
  const [{ rights }] = sent('setMyDefaultAdministratorRights');
  const granted = Object.keys(rights).filter((right) => rights[right]);
  const { url } = party.sara.dm.botMessages.at(-1).buttons.flat()[0];
  const asked = new URL(url).searchParams.get('admin').split(' ');
  expect(asked.map((right) => `can_${right}`)).toEqual(granted);
});

test('whoever asked is told of each lobby but their own, can join from there, and can stop', async () => {
  const party = new Party(rig(), { group: { type: 'group' } });
  const [sara, ali, kim] = party.people;
  await askToBeTold(party, sara, ali, kim, kim);
  party.group.upgrade();
  expect(await toldOfALobby(party)).toEqual(['Ali', 'Kim']);
  expect(await toldOfALobby(party)).toEqual([]);

  const alert = ali.dm.botMessages.at(-1);
  expect(textOf(alert)).toContain('Friday');
  await party.news(ali.dm, () => ali.follow(alert.buttons[0][0].url));
  await party.tap(ali, ali.dm.withButton(LABELS.listen), LABELS.listen);
  expect(textOf(party.lobby)).toContain('Ali');

  await party.tap(ali, alert, STOP);
  expect(textOf(alert)).toContain('hör inte av mig');
  await party.cancel();
  expect(await toldOfALobby(party)).toEqual(['Kim']);
});

test('a stranger to the bot is led to the DM, and a stranger to the group learns nothing', async () => {
  const party = new Party(rig());
  const { ali, group } = party;
  expect(await party.say(ali, '/notify')).toContain('Tryck på knappen');
  const { url = '' } = await party.tap(ali, group.withButton(PING_ME), PING_ME);
  expect(await party.news(ali.dm, () => ali.follow(url))).toMatch(/hör av mig.*Friday/);

  const outsider = rig().api.person('Omar');
  expect(await party.news(outsider.dm, () => outsider.follow(url))).toContain('med i gruppen');
  expect(await party.ask(outsider, '/start ping_-1')).toContain('med i gruppen');
  expect(await party.ask(outsider, '/pinga')).toContain('Skriv /pinga i en grupp');
  expect(await toldOfALobby(party, [ali, outsider])).toEqual(['Ali']);
});

test('/integritet shows it, and leaving the group or /glom ends it', async () => {
  const party = new Party(rig());
  const [, ali, kim] = party.people;
  const nour = party.newMember('Nourhan', { id: 880_000_002 });
  await askToBeTold(party, ali, kim, nour);
  expect(await party.ask(ali, '/integritet')).toMatch(/hör av mig.*Friday/);
  party.group.leave(kim);
  expect(await toldOfALobby(party, [ali, kim, nour])).toEqual(['Ali', 'Nourhan']);

  await party.ask(nour, '/glom');
  await rig().store.upkeep.prune();
  expect(await tablesHolding(rig(), /880000002/)).toEqual([]);
});
