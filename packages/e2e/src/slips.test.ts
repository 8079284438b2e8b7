import { type Conversation, LABELS } from '@golare/fake-telegram';
import { describe, expect, test } from '@jest/globals';
import { Party, textOf, useRig } from './party.fixture.ts';
import { SIX_NAMES } from './rig.fixture.ts';

const rig = useRig();
const MINUTE = { hours: 1 / 60 };

const labelsIn = ({ botMessages }: Conversation): string[] =>
  botMessages.flatMap(({ buttons }) => buttons.flat().map(({ text }) => text));

describe('the end of a game can be undone for a minute', () => {
  test.each(['/avbryt', '/cancel'])('after %s, with its votes and its time', async (command) => {
    const party = await Party.started(rig());
    const { group, sara, ali } = party;
    const ballot = await party.reachBallot();
    await party.tap(ali, ballot, LABELS.yes);
    const before = (await party.game()).state.phase;

    expect(await party.say(sara, command)).toContain('avbryts om 60 s');
    const card = await group.waitForButton('Ångra');
    await party.wait({ hours: 59 / 3600 });
    expect((await party.tap(sara, ballot, LABELS.yes)).text).toContain('tar strax slut');
    expect((await party.tap(ali, card, 'Ångra')).text).toContain('värdens sak');
    expect(await party.news(group, () => party.tap(sara, card, 'Ångra'))).toContain('igång igen');
    expect(card.buttons).toEqual([]);
    expect((await party.game()).state.phase).toMatchObject({
      votes: [null, 'ja', null, null],
      deadline: 'deadline' in before && before.deadline + 59_000,
    });
    await party.wait(MINUTE);
    expect(party.heard(/avbrutet/)).toBe(false);
  });

  test("after the last person's /lamna, and ends if nobody minds, restart or not", async () => {
    const party = await Party.started(rig(), { names: ['Sara'], standIns: 3 });
    const { group, sara } = party;
    await party.tap(sara, await sara.dm.waitForButton('Minns mig'), 'Minns mig');
    expect(await party.say(sara, '/lamna')).not.toContain('Golare: ');
    await party.tap(sara, await group.waitForButton('Ångra'), 'Ångra');
    expect((await party.game()).state).toMatchObject({ pausedAt: null, host: sara.id });

    await party.say(sara, '/lamna');
    await rig().restart(() => rig().clock.jumpTo(rig().clock.now() + 3_600_000));
    expect(await party.say(sara, '/status')).toContain('tar strax slut');
    expect(await party.news(group, () => party.wait(MINUTE))).toContain('Golare: ');
    expect([group, sara.dm].flatMap(labelsIn)).toEqual([
      '🔁 Revansch',
      '🔎 Vem visste vad?',
      '🔔 Pinga mig nästa gång',
    ]);
  });
});

test('the cards about a seat lose their buttons when it is taken back or handed over', async () => {
  const party = await Party.started(rig());
  const { group, sara, ali } = party;
  const seatButtons = (): string[] =>
    [group, ali.dm].flatMap(labelsIn).filter((label) => label.includes('platsen'));
  await party.say(ali, '/lamna');
  expect(seatButtons()).toHaveLength(3);
  await party.tap(ali, await ali.dm.waitForButton('Ta tillbaka'), 'Ta tillbaka');
  expect(seatButtons()).toEqual([]);

  await party.say(ali, '/lamna');
  await party.say(sara, '/overlat');
  const menu = await group.waitForButton('Ali');
  await party.tap(sara, menu, 'Ali');
  expect(menu.buttons).toEqual([]);
  await party.takeOfferedSeat('Olle');
  expect(seatButtons()).toEqual([]);
});

test('a card that was deleted is not posted again when its buttons are spent', async () => {
  const party = await Party.started(rig());
  const { group, ali } = party;
  await party.say(ali, '/lamna');
  group.delete(await group.waitForButton('Ta tillbaka'));
  expect(await party.say(ali, '/tillbaka')).not.toContain('har lämnat');
  expect((await party.game()).state.seats[1].cover).toBeNull();
});

describe('the settings that are shown are those played with', () => {
  test('in a lobby', async () => {
    const party = new Party(rig());
    const { group, sara } = party;
    await party.gather();
    expect(await party.say(sara, '/installningar')).toContain('Tempo: snabb');
    const menu = await group.waitForButton('klassisk');
    for (const label of ['klassisk', 'Peka ut: av']) await party.tap(sara, menu, label);
    expect(textOf(party.lobby)).toContain('klassisk');
    await party.start();
    expect((await party.game()).state).toMatchObject({ pace: 'klassisk', callOuts: false });

    await party.tap(sara, menu, 'snabb');
    expect(textOf(menu)).toMatch(/Tempo: snabb.*pågår behåller:\nTempo: klassisk.*nästa spel/s);
  });

  test('in a rematch, after the last host has changed them', async () => {
    const party = new Party(rig(), { names: ['Sara', 'Ali', 'Kim', 'Nour', 'Olle'] });
    const { group, sara, ali, people } = party;
    const [, , kim] = people;
    await party.start();
    await party.say(sara, '/lamna');
    await party.cancel();

    await party.say(kim, '/installningar');
    const menu = await group.waitForButton('klassisk');
    expect((await party.tap(kim, menu, 'klassisk')).text).toContain('Bara värden');
    await party.tap(ali, menu, 'klassisk');
    await party.tap(kim, await group.waitForButton(LABELS.rematch), LABELS.rematch);
    expect((await party.game()).state.pace).toBe('klassisk');
  });
});

test('an admin starts a full lobby that its host has left', async () => {
  const party = new Party(rig(), { names: ['Sara', 'Ali'] });
  const { group, sara, ali } = party;
  await party.gather();
  await party.say(sara, '/lamna');
  for (let added = 0; added < 9; added++) await party.tap(ali, party.lobby, LABELS.addStandIn);
  await party.tap(sara, party.lobby, LABELS.start);
  expect(ali.dm.transcript()).toContain('Din roll');
  expect(group.withButton(LABELS.join)).toBeUndefined();
});

describe('a pause in a klassisk game', () => {
  const stockholm = (at: number): string =>
    new Date(at).toLocaleString('sv-SE', { timeZone: 'Europe/Stockholm' }).slice(0, 16);

  test('of five minutes at 18:00 costs no night, and one between rounds no hours', async () => {
    const party = new Party(rig());
    const { sara, table } = party;
    const waitUntil = (time: string): Promise<void> =>
      party.wait({ hours: (Date.parse(`${time}+01:00`) - rig().clock.now()) / 3_600_000 });
    const phase = async () => (await party.game()).state.phase;
    await waitUntil('2027-02-01T09:00');
    await table.gather('/nyttspel klassisk');
    await party.start();
    await party.playUntil(async () => (await phase()).step === 'actions');

    await waitUntil('2027-02-01T18:00');
    await party.say(sara, '/paus');
    await waitUntil('2027-02-01T18:05');
    await party.say(sara, '/fortsatt');
    await rig().advanceUntil(() => party.heard(/Stöt 1 (lyckades|misslyckades)/));
    expect(stockholm(rig().clock.now())).toBe('2027-02-01 21:00');

    await party.say(sara, '/paus');
    await waitUntil('2027-02-02T11:30');
    await party.say(sara, '/fortsatt');
    const next = await phase();
    expect([next.step, 'deadline' in next && stockholm(next.deadline)]).toEqual([
      'nomination',
      '2027-02-02 14:30',
    ]);
  });
});

describe('what a player expects', () => {
  test('a command that is corrected is obeyed, unless it is old', async () => {
    const party = await Party.started(rig());
    const { group, sara, ali } = party;
    const typo = sara.say(group, '/puas');
    expect(await party.news(group, () => sara.edit(typo, '/paus'))).toContain('pausat');
    const inPrivate = ali.tell('/rol');
    expect(await party.news(ali.dm, () => ali.edit(inPrivate, '/roll'))).toContain('Din roll');

    await party.wait({ hours: 1 });
    expect(await party.news(group, () => sara.edit(typo, '/avbryt'))).toBe('');
  });

  test('neither a pin nor an edit in private is answered, or taken for a note', async () => {
    const party = await Party.started(rig());
    const { group, ali } = party;
    const earlier = ali.tell('hej');
    await party.choose(ali, '/viska', 'Hela gruppen');
    expect(await party.news(ali.dm, () => ali.pin(earlier))).toBe('');
    expect(await party.news(group, () => ali.edit(earlier, 'jag golade'))).toBe('');
    expect(await party.ask(ali, 'lita på mig')).toContain('på väg till gruppen');
  });

  test('/status in Sista Chansen offers only what is open', async () => {
    const party = await Party.started(rig(), { names: SIX_NAMES, action: () => 'secure' });
    await party.playUntil(async () => (await party.game()).state.phase.step === 'last_chance');
    const status = await party.ask(party.ali, '/status');
    expect(status).toContain('3 /viska');
    expect(status).not.toMatch(/\/spana|\/spaning/);
  });

  test("the apology for an update that is given up comes in the group's language", async () => {
    const party = new Party(rig());
    const { group, sara } = party;
    await party.say(sara, '/installningar');
    await party.tap(sara, await group.waitForButton('English'), 'English');
    await party.say(sara, '/newgame');
    const lobby = await group.waitForButton('Join');
    await rig().sql('alter function golare_load_player rename to golare_missing');
    const answer = await sara.press(lobby, 'Join');
    await rig().sql('alter function golare_missing rename to golare_load_player');
    expect(answer.text).toContain('Try again');
  });
});
