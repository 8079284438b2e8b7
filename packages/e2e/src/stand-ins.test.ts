import { LABELS } from '@golare/fake-telegram';
import { describe, expect, test } from '@jest/globals';
import { Party, textOf, useRig } from './party.fixture.ts';

const rig = useRig();

test.each([[['Sara']], [['Sara', 'Ali']]])(
  '%j and three stand-ins finish a game',
  async (names) => {
    const party = await Party.started(rig(), { names, standIns: 3 });
    await party.playUntil(() => party.heard(/Stöt 2/));
    await rig().restart();
    await party.finish();
    expect(party.table.winner).toBeDefined();
    expect(party.group.transcript()).toMatch(/^\s*\w+ 🤖: \p{L}/mu);
    expect(party.refusals).toEqual([]);
  },
);

test('a player vanishes in round 2, a newcomer takes the seat in round 3, and the game ends', async () => {
  let vanished = false;
  const unlessGone =
    <T>(choice: T) =>
    ({ person }: { person: unknown }) =>
      vanished && person === party.ali ? null : choice;
  const party: Party = await Party.started(rig(), {
    names: ['Sara', 'Ali', 'Kim', 'Nour', 'Erik'],
    team: unlessGone([]),
    // Two teams fall in round 2, which gives the absent player three deadlines to miss.
    vote: (turn) => unlessGone(/stöt 2, försök [12]/.test(turn.message.text) ? 'no' : 'yes')(turn),
    action: unlessGone('secure'),
    guess: unlessGone([]),
  });
  const { group, sara, ali, table } = party;
  await party.playUntil(() => party.heard(/Stöt 2, försök 1/));
  vanished = true;
  await party.playUntil(() => party.heard(/Stöt 3, försök 1/) && party.heard(/Ali har missat/));
  expect(ali.dm.transcript()).toMatch(/En till, så sätter jag en inhoppare.*Ta tillbaka platsen/s);

  await party.tap(sara, await group.waitForButton('Ge bort platsen'), 'Ge bort platsen');
  const maja = await party.takeOfferedSeat('Maja');
  party.people.push(maja);
  expect(table.roleOf(maja)).toBe(table.roleOf(ali));
  expect(maja.dm.transcript()).toMatch(/Så här ligger det till.*stöt 3 av/s);
  expect(await party.ask(ali, '/roll')).toContain('inte i något spel');

  const aboutTheSeat = group.botMessages.filter(({ text }) => /^(🤖|🎁|🤝)/.test(text)).map(textOf);
  expect(aboutTheSeat).toHaveLength(3);
  expect(aboutTheSeat.join()).not.toMatch(/Äkta|Golare|Högra Hand/);
  expect(await party.news(ali.dm, () => party.finish())).not.toMatch(
    /Du är med på stöt|Sista Chansen/,
  );
  expect(group.transcript()).toMatch(new RegExp(`${table.roleOf(maja)}[^:\\n]*: [^\\n]*Maja`));
  expect(party.refusals).toEqual([]);
});

describe('a covered seat', () => {
  test('takes no moves from its player, until they take it back', async () => {
    const party = await Party.started(rig());
    const { ali, sara, group } = party;
    const ballot = await party.reachBallot();
    await party.say(ali, '/lamna');
    expect((await party.tap(ali, ballot, LABELS.yes)).text).toContain('/tillbaka');
    expect(await party.ask(ali, '/roll')).not.toContain('Din roll');

    const notice = await group.waitForButton('Ta tillbaka platsen');
    expect((await party.tap(sara, notice, 'Ta tillbaka')).text).toContain('inget att ta tillbaka');
    expect(await party.news(ali.dm, () => party.tap(ali, notice, 'Ta tillbaka'))).toMatch(
      /^Din roll/,
    );
    expect((await party.tap(ali, ballot, LABELS.yes)).text).toContain('räknad');
  });

  test('goes to no bot, seated player or earlier player, nor to someone the bot cannot DM', async () => {
    const party = await Party.started(rig(), { standIns: 1 });
    const { group, sara, ali } = party;
    await party.say(ali, '/lamna');
    await party.say(sara, '/overlat');
    const menu = await group.waitForButton('Rocco');
    expect((await party.tap(ali, menu, 'Rocco')).text).toContain('värdens sak');
    await party.tap(sara, menu, 'Rocco');
    const offer = await group.waitForButton('Ta platsen');
    const { version } = await party.game();

    const answerTo = (person: typeof sara) => party.tap(person, offer, 'Ta platsen');
    expect((await answerTo(party.newMember('Bot', { isBot: true }))).text).toContain('Bottar');
    expect((await answerTo(sara)).text).toContain('redan en plats');
    expect((await answerTo(ali)).text).toContain('inhoppare spelar din plats');
    expect((await answerTo(party.newMember('Maja'))).url).toContain('?start=seat4_');
    expect((await party.game()).version).toBe(version);
  });
});
