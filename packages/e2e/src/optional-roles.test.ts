import { expect, test } from '@jest/globals';
import { Party, textOf, useRig } from './party.fixture.ts';

const rig = useRig();

test('the host switches on roles that fit the table, and they are dealt, played and revealed', async () => {
  const party = new Party(rig(), { names: ['Sara', 'Ali', 'Kim', 'Nour', 'Erik'] });
  const { people, sara, ali } = party;
  await party.gather();
  expect(textOf(party.lobby)).not.toContain('Kameleont');

  expect((await party.tap(ali, party.lobby, 'Kameleont')).text).toContain('värdens sak');
  await party.tap(sara, party.lobby, 'Kameleont');
  await party.tap(sara, party.lobby, 'Livvakt');
  expect((await party.tap(sara, party.lobby, 'Mullvad')).text).toContain('minst 9');
  expect(textOf(party.lobby).match(/Kameleont|Mullvad|Livvakt/g)).toEqual(['Kameleont', 'Livvakt']);

  await party.start();
  const [kameleont, livvakt] = ['Kameleont', 'Livvakt'].map((role) =>
    people.find(({ dm }) => dm.botMessages.some(({ text }) => text.includes(`Extraroll: ${role}`))),
  );
  await party.finish();
  expect(party.heard(new RegExp(`Golare och Kameleont: ${kameleont.name}`))).toBe(true);
  expect(party.heard(new RegExp(`Livvakt, .*: ${livvakt.name}`))).toBe(true);
  expect(party.refusals).toEqual([]);
});
