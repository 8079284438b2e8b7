import { findButton, LABELS } from '@golare/fake-telegram';
import { isBallot, isLastChance, isPicker, isSecretAction } from '@golare/sandbox';
import { expect, test } from '@jest/globals';
import { Party, textOf, useRig } from './party.fixture.ts';
import { SIX_NAMES } from './rig.fixture.ts';

const rig = useRig(() => ({ env: { QUICK_ROUND_SECONDS: '900' } }));
const clockTime = (at) =>
  new Date(at).toLocaleTimeString('sv-SE', { timeZone: 'Europe/Stockholm', timeStyle: 'short' });

async function settingsOf(party) {
  await party.say(party.sara, '/installningar');
  return party.group.withButton('kvällar');
}

test('a group that chooses evenings is asked nothing before 17:00, and keeps them to the end', async () => {
  const party = new Party(rig());
  const { group, sara } = party;
  const menu = await settingsOf(party);
  expect((await party.tap(party.ali, menu, 'kvällar')).text).toContain('Bara värden');
  const { callback_data: evening } = findButton(menu, 'kvällar');
  const invented = await party.tap(sara, menu, { data: evening.replace('evening', 'night') });
  expect(invented.text).toContain('gäller inte längre');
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

  const times = party.botMessages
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

test('Klar shows who has tapped, tells the others off in private, and brings the result', async () => {
  const party = new Party(rig(), { action: () => null });
  const { group, people } = party;
  await party.say(party.sara, '/nyttspel');
  await party.start();
  await party.playUntil(() => group.withButton(LABELS.ready));
  const ballot = group.withButton(LABELS.ready);
  const { callback_data: data } = ballot.buttons[0][0];
  const team = people.filter(({ dm }) => dm.withButton(LABELS.secure));
  const [watcher] = people.filter((person) => !team.includes(person));
  const { version } = await party.game();

  const early = await party.tap(team[0], ballot, LABELS.ready);
  expect(early).toMatchObject({ alert: true, text: expect.stringContaining('Säkra eller Gola') });
  expect((await party.tap(party.newMember('Bo'), ballot, { data })).text).toContain('inte med');
  await party.tap(watcher, ballot, { data });
  expect((await party.tap(watcher, ballot, { data })).text).toContain('redan noterat');
  expect((await party.game()).version).toBe(version + 1);
  const showing = group.botMessages.filter((shown) =>
    textOf(shown).endsWith(`Klara (1 av 4): ${watcher.name}`),
  );
  expect(showing.map((shown) => textOf(shown).split(' ')[0])).toEqual(['📌', '🗳']);

  for (const person of team) {
    await party.tap(person, person.dm.withButton(LABELS.secure), LABELS.secure);
    await party.tap(person, ballot, { data });
  }
  await party.wait({ hours: 3 / 3600 });
  expect(party.heard(/Stöt 1 lyckades/)).toBe(true);
  expect(ballot.buttons).toEqual([]);
  const { id } = await party.game();
  const whispers = await rig().sql('select from whispers where game_id = $1 and delivered', [id]);
  expect(whispers.length).toBeGreaterThanOrEqual(2);

  expect((await party.tap(watcher, ballot, { data })).text).toContain('gäller inte längre');
  const between = group.withButton(LABELS.ready);
  for (const person of people) await party.tap(person, between, LABELS.ready);
  expect(textOf(party.picker)).toContain('Stöt 2');
  expect(group.withButton(LABELS.ready)).toBeUndefined();
});

/**
 * Plays a quick game of six in which a team, a vote and a choice take a minute each, and Klar ten
 * seconds. Gives the share of it in which nothing but Klar was asked of anybody.
 */
async function waitingShare() {
  const party = await Party.started(rig(), { names: SIX_NAMES });
  const { group, people, table } = party;
  const { clock, settle } = rig();
  const isPrompt = (message) =>
    [isPicker, isBallot, isSecretAction, isLastChance].some((is) => is(message));
  const start = clock.now();
  let playedMinutes = 0;
  for (let next = await settle(); !table.winner; next = await settle()) {
    const klar = group.withButton(LABELS.ready);
    if (party.botMessages.some(isPrompt)) {
      await party.wait({ hours: 1 / 60 });
      playedMinutes++;
      await table.respond();
    } else if (klar) {
      await party.wait({ hours: 10 / 3600 });
      await Promise.all(people.map((person) => person.tap(klar, LABELS.ready)));
    } else clock.jumpTo(next);
  }
  return 1 - (playedMinutes * 60_000) / (clock.now() - start);
}

test('a quick game in which all tap Klar spends under a fifth of its time waiting', async () => {
  expect(await waitingShare()).toBeLessThan(0.2);
});
