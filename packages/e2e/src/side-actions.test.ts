import { LABELS } from '@golare/fake-telegram';
import { describe, expect, test } from '@jest/globals';
import { Party, textOf, useRig } from './party.fixture.ts';

const rig = useRig();

describe('/viska', () => {
  test('reaches the group or one player, framed and unsigned, three times a round', async () => {
    const party = await Party.started(rig());
    const { group, sara, ali } = party;
    const toGroup = await party.news(group, () =>
      party.relay(ali, 'Hela gruppen', 'Aina vinner <b>'),
    );
    expect(toGroup.split('\n')).toEqual([
      '✉️ Anonym lapp från någon vid bordet:',
      'Aina vinner <b>',
      'En spelares ord, inte mina. Det kan vara ren lögn.',
    ]);

    const posts = group.botMessages.length;
    const toSara = await party.news(sara.dm, () => party.relay(ali, 'Sara', 'lita på mig'));
    expect(toSara).toContain('lita på mig');
    expect(toSara).not.toContain('Ali');
    expect(await party.relay(ali, 'Kim', 'du också')).toContain('0 kvar');
    expect(await party.ask(ali, '/viska')).toContain('nya nästa runda');
    expect(group.botMessages).toHaveLength(posts);
  });

  test('bad input gets a hint, keeps the recipient and spends nothing', async () => {
    const party = await Party.started(rig());
    const { ali } = party;
    await party.choose(ali, '/viska', 'Sara');
    expect(await party.ask(ali, '😀', { sticker: true })).toContain('bara text');
    expect(await party.ask(ali, 'en bild', { photo: true })).toContain('bara text');
    expect(await party.ask(ali, 'x'.repeat(4000))).toContain('300 tecken');
    expect(await party.ask(ali, 'kolla example.com')).toContain('inga länkar');
    expect(await party.ask(ali, 'tryck /avbryt nu')).toContain('Inga kommandon');
    expect(await party.ask(ali, 'nu så')).toContain('till Sara. Du har 2 kvar');
    expect(await party.ask(ali, 'och en till')).toContain('småpratar inte');
  });

  test('can be taken back, and lapses with its round', async () => {
    const party = await Party.started(rig());
    const { ali, group } = party;
    await party.choose(ali, '/viska', 'Hela gruppen');
    await party.tap(ali, await ali.dm.waitForButton('Ångra'), 'Ångra');
    expect(await party.ask(ali, 'hemligt')).toContain('småpratar inte');

    await party.playUntil(() => party.heard(/Stöt 1 (lyckades|misslyckades)/));
    await party.choose(ali, '/viska', 'Hela gruppen');
    await rig().advanceUntil(() => party.heard(/Stöt 2/));
    expect(await party.ask(ali, 'hemligt')).toContain('Rundan tog slut');
    expect(group.transcript()).not.toContain('hemligt');
  });

  test('survives a restart between the recipient and the text', async () => {
    const party = await Party.started(rig());
    await party.choose(party.ali, '/viska', 'Sara');
    await rig().restart();
    await party.ask(party.ali, 'fortfarande här');
    expect(party.sara.dm.transcript()).toContain('fortfarande här');
  });
});

test('/spana needs a team, and gives one clue once the actions have closed', async () => {
  const party = await Party.started(rig());
  const { sara } = party;
  expect(await party.ask(sara, '/spana')).toContain('inget lag att skugga');
  await party.playUntil(() => sara.dm.withButton(LABELS.secure));

  await party.ask(sara, '/spana');
  expect(
    sara.dm.botMessages
      .at(-1)
      ?.buttons.flat()
      .map(({ text }) => text),
  ).toEqual(['Ali', 'Kim']);
  expect(await party.choose(sara, '/spana', 'Ali')).toContain('Du skuggar Ali');
  expect(await party.ask(sara, '/spana')).toContain('redan skuggat');
  expect(sara.dm.transcript()).not.toContain('Det såg ut som');

  await party.playUntil(() => party.heard(/Stöt 1 (lyckades|misslyckades)/));
  const clues = sara.dm.botMessages.filter(({ text }) => text.includes('Det såg ut som'));
  expect(clues.map((clue) => [clue.protected, textOf(clue).includes('Ali')])).toEqual([
    [true, true],
  ]);
});

test('/spaning is worded alike for every role, true for Högra Hand, and nameless in the group', async () => {
  const party = await Party.started(rig());
  const { group, people, table } = party;
  const golare = people.find((person) => table.roleOf(person) === 'Golare');
  const answers = new Map<string | undefined, string>();
  const inGroup = await party.news(group, async () => {
    for (const person of people) {
      const target = person === golare ? people.find((other) => other !== golare) : golare;
      const answer = await party.choose(person, '/spaning', target.name);
      answers.set(table.roleOf(person), answer.replace(target.name, 'X'));
    }
  });

  expect(answers.size).toBe(3);
  expect(answers.get('Högra Hand')).toContain('X är Golare');
  expect(new Set([...answers.values()].map((text) => text.replace('inte ', ''))).size).toBe(1);
  expect(inGroup).toMatch(/^🔎 4 av er har använt sin Spaning.*$/);
  expect(inGroup).not.toMatch(/Sara|Ali|Kim|Nour/);
  expect(await party.ask(golare, '/spaning')).toContain('redan använt');
  expect(await party.ask(golare, '/status')).toMatch(/Din roll: Golare.*0 \/spaning.*Mina källor/s);
});

test('someone in two games is told which one a DM is about, and picks one for a command', async () => {
  const first = await Party.started(rig(), { group: { title: 'Jobbet' } });
  const { people, ali } = first;
  const second = await Party.started(rig(), { people, group: { title: 'Kusinerna' } });
  const roles = ali.dm.botMessages.filter(({ text }) => text.startsWith('Din roll'));
  expect(roles.map(({ text }) => /📍.*Kusinerna/.test(text))).toEqual([false, true]);
  await second.choose(ali, '/viska', 'Kusinerna', 'Hela gruppen');
  await second.ask(ali, 'bara till släkten');
  expect([first, second].map((party) => party.heard(/bara till släkten/))).toEqual([false, true]);
  expect(await first.choose(ali, '/status', 'Jobbet')).toContain('3 /viska');
  expect(await first.choose(ali, '/status', 'Kusinerna')).toContain('2 /viska');
});

test('a secret command is refused in the group, and by DM from someone with no seat', async () => {
  const party = await Party.started(rig());
  expect(await party.say(party.ali, '/roll')).toContain('privat');
  expect(await party.ask(party.newMember('Olle'), '/spaning')).toContain('inte i något spel');
});
