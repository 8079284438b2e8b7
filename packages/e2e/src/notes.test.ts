import { describe, expect, test } from '@jest/globals';
import { Party, textOf, useRig } from './party.fixture.ts';
import { SIX_NAMES } from './rig.fixture.ts';

// A snabb round lasts two hours here, so that a note's minutes run out before its round does.
const rig = useRig(() => ({ env: { QUICK_ROUND_SECONDS: '7200' } }));
const SECRET = 'jag golade faktiskt';

describe('a begun note', () => {
  const DISTRACTIONS: [string, (party: Party) => Promise<unknown>][] = [
    ['another command', (party) => party.ask(party.ali, '/status')],
    ['a misspelt command', (party) => party.ask(party.ali, '/stauts')],
    ['another menu', (party) => party.ask(party.ali, '/viska')],
    ['a command in the group', (party) => party.say(party.ali, '/regler')],
    ['a tap in the group', (party) => party.tap(party.ali, party.picker, 'Kim')],
    ['/avbryt in private', (party) => party.ask(party.ali, '/avbryt')],
    ['six minutes', (party) => party.wait({ hours: 0.1 })],
  ];

  test('ends at any other action or after a few minutes, as its prompt says', async () => {
    const party = await Party.started(rig());
    const { ali, group } = party;
    for (const [what, distract] of DISTRACTIONS) {
      await party.choose(ali, '/viska', 'Hela gruppen');
      const prompt = await ali.dm.waitForButton('Ångra');
      expect(textOf(prompt)).toMatch(/annat kommando.*annan knapp först.*5 minuter/);
      await distract(party);
      const answer = await party.ask(ali, SECRET);
      expect([what, answer, prompt.buttons]).toEqual([
        what,
        expect.stringContaining('gick inte iväg'),
        [],
      ]);
    }
    expect(group.transcript()).not.toContain(SECRET);
    expect((await party.game()).state).toMatchObject({ pausedAt: null, closing: null });
    expect(await party.ask(ali, '/avbryt')).toContain('inget att avbryta');
    expect(await party.ask(ali, '/status')).toContain('3 /viska');
  });

  test('is ended by a tap in the group after a restart too, and by the sweep if left alone', async () => {
    const party = await Party.started(rig());
    const { ali, sara } = party;
    for (const person of [ali, sara]) await party.choose(person, '/viska', 'Hela gruppen');
    await rig().restart();
    await party.tap(ali, party.picker, 'Kim');
    expect([ali, sara].map(({ dm }) => Boolean(dm.withButton('Ångra')))).toEqual([false, true]);

    await party.wait({ hours: 0.1 });
    await rig().restart(() => rig().store.upkeep.prune());
    await rig().settle();
    expect(sara.dm.withButton('Ångra')).toBeUndefined();
    expect(textOf(sara.dm.botMessages.at(-1))).toContain('slängde den');
  });

  test("cannot be taken back from an older note's prompt, which tells no lie", async () => {
    const party = await Party.started(rig());
    const { ali, sara } = party;
    await party.choose(ali, '/viska', 'Sara');
    const older = await ali.dm.waitForButton('Ångra');
    const data = older.buttons.flat()[0]?.callback_data ?? '';
    await party.ask(ali, 'den första');
    expect(older.buttons).toEqual([]);

    await party.choose(ali, '/viska', 'Sara');
    await party.tap(ali, older, { data });
    expect(textOf(older)).toContain('redan avslutad');
    expect(await party.news(sara.dm, () => party.ask(ali, 'den andra'))).toContain('den andra');
  });

  test('keeps its recipient through a pause and a refusal, which names the part', async () => {
    const party = await Party.started(rig());
    const { ali, sara } = party;
    await party.choose(ali, '/viska', 'Sara');
    await party.say(sara, '/paus');
    expect(await party.ask(ali, 'Det är Kim')).toContain('Jag minns mottagaren');
    await party.say(sara, '/fortsatt');
    expect(await party.ask(ali, 'Det är Kim.Nu vet ni')).toContain('”Kim.Nu”');
    expect(await party.ask(ali, 'Det är Kim. Nu vet ni')).toContain('till Sara. Du har 2 kvar');
  });
});

test('the text after /viska is used, once, when its recipient has been picked', async () => {
  const party = await Party.started(rig());
  const { ali, sara, group } = party;
  await party.ask(ali, '/viska lita på Kim');
  const menu = await ali.dm.waitForButton('Sara');
  const data = menu.buttons.flat()[0]?.callback_data ?? '';
  expect(await party.news(sara.dm, () => party.tap(ali, menu, 'Sara'))).toContain('lita på Kim');
  expect(menu.buttons).toEqual([]);

  await party.ask(ali, `/viska ${SECRET}`);
  await party.tap(ali, menu, { data });
  expect(group.transcript()).not.toContain('Anonym lapp');
  expect(await party.ask(ali, '/viska se example.com')).toContain('”example.com”');
  expect(await party.ask(ali, '/status')).toContain('2 /viska');
});

describe('a note that cannot arrive is not spent, and its sender is told', () => {
  test('when its recipient has handed the seat over', async () => {
    const party = await Party.started(rig());
    const { ali, sara, group, people } = party;
    const [, , kim] = people;
    await party.choose(ali, '/viska', 'Kim');
    await party.say(kim, '/lamna');
    await party.tap(sara, await group.waitForButton('Ge bort platsen'), 'Ge bort platsen');
    const olle = await party.takeOfferedSeat('Olle');

    expect(await party.ask(ali, SECRET)).toContain('sitter inte på sin plats längre');
    expect(olle.dm.transcript()).toContain('Din roll');
    expect(olle.dm.transcript()).not.toContain(SECRET);
    expect(await party.ask(ali, '/status')).toContain('3 /viska');
  });

  test('when Telegram refuses it', async () => {
    const party = await Party.started(rig());
    const { ali, sara } = party;
    rig().api.inject({
      kind: 'error',
      code: 400,
      method: 'sendMessage',
      chatId: sara.id,
      times: 1,
    });
    expect(await party.relay(ali, 'Sara', SECRET)).toMatch(/kom inte fram.*Du har 3 kvar/);
    expect(await rig().sql('select from outbound where content::text ~ $1', [SECRET])).toEqual([]);
  });
});

test('a menu that can no longer be used loses its buttons at the tap', async () => {
  const party = await Party.started(rig());
  const { sara } = party;
  await party.ask(sara, '/spaning');
  const older = await sara.dm.waitForButton('Kim');
  await party.choose(sara, '/spaning', 'Ali');
  await party.tap(sara, older, 'Kim');
  expect([textOf(older), older.buttons]).toEqual([expect.stringContaining('redan använt'), []]);
});

test('a note to partners reaches only them, signed, and every sender is answered alike', async () => {
  const party = await Party.started(rig(), { names: SIX_NAMES });
  const { seats } = (await party.game()).state;
  const holding = (role: string) => party.people.filter((_, seat) => seats[seat]?.role === role);
  const [golare, partner] = holding('golare');
  const [loyal] = holding('akta');
  const readersOf = (words: string) =>
    [party.group, ...party.people.map(({ dm }) => dm)].filter(({ botMessages }) =>
      botMessages.some(({ text }) => text.includes(words)),
    );

  const answer = await party.relay(golare, 'Kumpanerna', 'jag tar nästa');
  expect(answer).toContain('Du har 2 kvar');
  expect(readersOf('jag tar nästa').map((chat) => chat === partner.dm)).toEqual([true]);
  expect(textOf(partner.dm.botMessages.at(-1))).toContain(`Lapp från din kumpan ${golare.name}:`);
  expect(await party.relay(loyal, 'Kumpanerna', 'vilka är ni')).toBe(answer);
  expect(readersOf('vilka är ni')).toHaveLength(0);

  // A note that came back would prove that its sender had someone to send it to.
  const refusal = { kind: 'error', code: 400, method: 'sendMessage', times: 1 } as const;
  rig().api.inject({ ...refusal, chatId: partner.id });
  const unread = await party.choose(golare, `/viska ${SECRET}`, 'Kumpanerna');
  expect(unread).toMatch(/Du har 1 kvar den här rundan.$/);
  expect(await party.choose(loyal, `/viska ${SECRET}`, 'Kumpanerna')).toBe(unread);
  const parked = "select from outbound where status = 'parked' and chat_id = $1";
  expect(await rig().sql(parked, [partner.id])).toHaveLength(1);
  expect(await rig().sql('select from outbound where content::text ~ $1', [SECRET])).toEqual([]);
});
