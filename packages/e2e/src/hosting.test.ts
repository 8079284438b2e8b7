import { LABELS } from '@golare/fake-telegram';
import { describe, expect, test } from '@jest/globals';
import { Party, textOf, useRig } from './party.fixture.ts';

const rig = useRig();

describe('the lobby', () => {
  test('only the host starts it, with enough seats, and the next in line hosts after a leaver', async () => {
    const party = new Party(rig());
    const { sara, ali } = party;
    await party.gather();
    const { lobby } = party;
    expect((await party.tap(ali, lobby, LABELS.start)).text).toContain('värdens sak');
    expect(await party.say(ali, '/nyttspel')).toContain('Ett spel är öppet');

    await party.say(sara, '/lamna');
    expect(textOf(lobby)).toContain('1. Ali (värd)');
    expect((await party.tap(ali, lobby, LABELS.start)).text).toContain('minst 4');
    await party.tap(ali, lobby, LABELS.addStandIn);
    await party.tap(ali, lobby, 'Ta bort inhoppare');
    expect(textOf(lobby)).toContain('3 av högst');
  });

  test('closes after 24 idle hours', async () => {
    const party = new Party(rig());
    await party.gather();
    await party.wait({ hours: 23 });
    const { lobby } = party;
    expect(await party.news(party.group, () => party.wait({ hours: 1.1 }))).toContain('stängt');
    expect(lobby.buttons).toEqual([]);
  });
});

describe('a running game', () => {
  test('a pause stops the clock and the buttons, for the host or an admin to lift', async () => {
    const party = await Party.started(rig());
    const { group, sara, ali } = party;
    const ballot = await party.reachBallot();
    expect(await party.say(ali, '/paus')).toContain('värdens sak');
    expect(await party.say(sara, '/paus@golare_sandbox_bot')).toContain('pausat');
    expect((await party.tap(ali, ballot, LABELS.yes)).text).toContain('pausat');
    expect(await party.news(group, () => party.wait({ hours: 48 }))).toBe('');

    group.promote(ali);
    expect(await party.say(ali, '/fortsatt')).toContain('igång igen');
    expect((await party.tap(ali, ballot, LABELS.yes)).text).toContain('räknad');
    await party.say(ali, '/avbryt');
  });

  test('ends as if cancelled after a pause of 14 days', async () => {
    const party = await Party.started(rig());
    await party.say(party.sara, '/paus');
    const news = await party.news(party.group, () => party.wait({ hours: 14 * 24 + 1 }));
    expect(news).toMatch(/pausat i 14 dagar.*Golare: /s);
  });

  test('the next seat hosts when the host leaves the group, and the last leaver ends it', async () => {
    const party = await Party.started(rig());
    const { group, sara, people } = party;
    expect(await party.news(group, () => group.leave(sara))).toMatch(
      /Sara har lämnat gruppen.*Ali är värd nu/s,
    );
    expect(await party.ask(sara, '/tillbaka')).toContain('med i gruppen');
    for (const person of people.slice(1)) await party.say(person, '/lamna');
    await party.wait({ hours: 1 / 60 });
    expect(party.heard(/ingen människa sitter kvar/)).toBe(true);
  });

  test('a cancelled game reveals its roles, and a rematch seats old players with one tap', async () => {
    const party = await Party.started(rig());
    const { group, sara, ali, people, table } = party;
    const golare = people.find((person) => table.roleOf(person) === 'Golare');
    expect(await party.cancel()).toContain(`Golare: ${golare?.name}.`);
    expect(group.pinned).toEqual([]);

    const recap = await group.waitForButton(LABELS.rematch);
    expect(await party.tap(ali, recap, LABELS.rematch)).toMatchObject({ url: undefined });
    expect((await party.tap(sara, recap, LABELS.rematch)).text).toContain('Du är med');
    expect(textOf(party.lobby)).toMatch(/snabb.*1\. Ali \(värd\)\n2\. Sara/s);
  });
});

describe('knowing where you are', () => {
  test('one pinned status is kept current, and a round takes at most eight posts', async () => {
    const party = await Party.started(rig(), { action: () => 'secure' });
    const { group, sara } = party;
    const [status] = group.pinned;
    expect(textOf(status)).toContain(`Väntar på: ${party.capo.name}`);
    expect(status?.entities.map(({ type }) => type)).toContain('date_time');
    await party.tap(sara, await party.reachBallot(), LABELS.yes);
    expect(textOf(status)).toContain('Väntar på: Ali, Kim, Nour');
    expect(await party.ask(party.ali, '/status')).toMatch(/Din roll: .*Du ska rösta.*3 \/viska/s);

    await party.playUntil(() => party.heard(/Stöt 2, försök 1/));
    expect(group.pinned).toEqual([status]);
    expect(textOf(status)).toMatch(/stöt 2 av.*Ligan 1 – 0 Aina/s);
    const posts = group.botMessages.map(textOf);
    expect(
      posts.slice(
        1,
        posts.findLastIndex((text) => text.startsWith('💼')),
      ).length,
    ).toBeLessThanOrEqual(8);
  });

  test('the rules turn their pages in one message', async () => {
    const party = new Party(rig());
    expect(await party.say(party.ali, '/regler')).toContain('(1/6)');
    const page = await party.group.waitForButton('En runda');
    await party.tap(party.ali, page, 'En runda');
    expect(party.group.botMessages.map(textOf)).toEqual([expect.stringContaining('(2/6)')]);
    expect(await party.ask(party.ali, '/help')).toContain('/nyttspel');
  });
});

test("settings are the group's own, changed by its admins, and used by the next game", async () => {
  const party = new Party(rig());
  const { group, sara, ali } = party;
  await party.say(ali, '/installningar');
  const menu = await group.waitForButton('snabb');
  expect((await party.tap(ali, menu, 'snabb')).text).toContain('Bara värden eller en admin');
  for (const label of ['snabb', 'Peka ut: av', 'Byt tidszon', 'Europe/London']) {
    await party.tap(sara, menu, label);
  }
  expect(textOf(menu)).toMatch(/Tempo: snabb.*gruppen: nej.*Europe\/London/s);
  expect(await party.say(sara, '/installningar Mars/Olympus')).toContain('känner jag inte till');

  await party.say(sara, '/nyttspel');
  const expected = { pace: 'snabb', callOuts: false, timeZone: 'Europe/London' };
  expect((await party.game()).state).toMatchObject(expected);
  const other = new Party(rig());
  expect(await other.say(other.sara, '/installningar')).toMatch(/klassisk.*Europe\/Stockholm/s);
});
