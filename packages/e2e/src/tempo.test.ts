import { LABELS } from '@golare/fake-telegram';
import { expect, test } from '@jest/globals';
import { Party, textOf, useRig } from './party.fixture.ts';

const rig = useRig(() => ({ env: { QUICK_ROUND_SECONDS: '900' } }));
const clockTime = (at) =>
  new Date(at).toLocaleTimeString('sv-SE', { timeZone: 'Europe/Stockholm', timeStyle: 'short' });

async function settingsOf(party) {
  await party.say(party.sara, '/installningar');
  return party.group.withButton('kvällar');
}

test('a group that chooses evenings is asked nothing before 17:00, and keeps them to the end', async () => {
  const party = new Party(rig());
  const { group, people, sara } = party;
  const menu = await settingsOf(party);
  await party.tap(sara, menu, 'kvällar');
  await party.say(sara, '/nyttspel');
  expect(textOf(party.lobby)).toContain('en runda om dagen, 17:00–23:00');
  await party.start();
  const dealt = group.messages.at(-1).order;

  await party.tap(sara, menu, 'långsam');
  expect(textOf(menu)).toMatch(/långsam.*pågår behåller:\n.*kvällar.*från nästa spel/s);
  const { id } = await party.game();
  await party.playUntil(async () => (await party.game()).state.phase.step === 'actions');
  await rig().settle();
  const moved = rig().clock.now();
  await party.finish();

  const sent = [group, ...people.map(({ dm }) => dm)].flatMap(({ botMessages }) => botMessages);
  const times = sent
    .filter(({ order, at }) => order > dealt && at > moved)
    .map(({ at }) => clockTime(at));
  expect(times.length).toBeGreaterThan(20);
  expect(times.filter((time) => time < '17:00' || time > '23:01')).toEqual([]);
  expect((await rig().store.games.load(id)).state.dayPreset).toBe('evening');
  await party.tap(sara, group.withButton(LABELS.rematch), LABELS.rematch);
  expect(textOf(party.lobby)).toContain('ett steg per kväll, 18:00–22:00');
});

test("a quick round has the operator's length until the group picks one of those on offer", async () => {
  const party = new Party(rig());
  const { sara, ali } = party;
  await party.say(sara, '/nyttspel snabb');
  const menu = await settingsOf(party);
  expect(textOf(party.lobby)).toContain('högst 15 min');

  expect((await party.tap(ali, menu, '40 min')).text).toContain('Bara värden');
  const tooShort = await party.tap(sara, menu, { data: 'setRoundLength:1' });
  expect(tooShort.text).toContain('gäller inte längre');
  expect((await party.game()).state.quickRoundSeconds).toBe(900);

  await party.tap(sara, menu, '40 min');
  expect(textOf(party.lobby)).toContain('högst 40 min');
  await party.start();
  const { phase, rounds } = (await party.game()).state;
  expect(phase.deadline - rounds[0].dayStart).toBe(10 * 60_000);
  await party.tap(sara, menu, '15 min');
  expect(textOf(menu)).toMatch(/snabb: 15 min.*behåller:.*snabb: 40 min/s);
});
