import { LABELS } from '@golare/fake-telegram';
import { afterEach, describe, expect, test } from '@jest/globals';
import { Party, textOf, useRig } from './party.fixture.ts';

const rig = useRig();
afterEach(() => expect(rig().api.refusals).toEqual([]));

const nicknamesOf = async ({ id }) =>
  (await rig().sql('select nicknames from consents where user_id = $1', [id])).flatMap(
    ({ nicknames }) => nicknames,
  );

describe('/smeknamn', () => {
  test('is offered after the seat to those who consent, and the reader then knows it', async () => {
    const party = new Party(rig(), { consent: ({ name }) => name !== 'Kim' });
    const [sara, ali, kim] = party.people;
    await party.gather();
    expect(textOf(ali.dm.botMessages.at(-2))).toMatch(/Du har en plats.*\/smeknamn/s);
    expect(textOf(kim.dm.botMessages.at(-2))).toMatch(/^[^/]*Du har en plats[^/]*$/);

    expect(await party.ask(ali, '/smeknamn Zlatan, Big A')).toContain('också som Zlatan, Big A.');
    expect(await party.ask(kim, '/nickname Kimchi')).toContain('sparar inga smeknamn');
    expect(await nicknamesOf(kim)).toEqual([]);
    await party.start();
    await party.say(sara, 'Zlatan är golare');
    expect((await party.scene()).statements).toMatchObject([{ kind: 'accuses', about: 1 }]);
  });

  test('refuses with the reason, replaces, shows and clears', async () => {
    const party = await Party.started(rig());
    const { sara, ali } = party;
    await party.ask(sara, '/smeknamn Pricken');
    await party.ask(ali, '/smeknamn Zlatan');
    for (const [typed, reason] of [
      ['sara', 'sara betyder redan Sara'],
      ['Bosse, pricken', 'pricken betyder redan Sara'],
      ['Capo', 'ett ord i spelet'],
      ['någon', 'ett vanligt ord'],
      ['<b>&', '<b>& ser inte ut som ett namn'],
      ['A', 'för kort'],
      ['A'.repeat(900), 'högst 20 tecken'],
      ['Aa, Bb, Cc, Dd', 'bara reda på 3'],
    ]) {
      expect(await party.ask(ali, `/smeknamn ${typed}`)).toContain(reason);
    }
    expect(await nicknamesOf(ali)).toEqual(['Zlatan']);
    expect(await party.say(ali, '/smeknamn Bosse')).toContain('privat');

    await party.ask(ali, '/smeknamn Bosse');
    expect(await party.ask(ali, '/smeknamn')).toContain('också som Bosse.');
    await party.choose(ali, '/smeknamn', 'Glöm');
    expect(textOf(ali.dm.botMessages.at(-1))).toContain('inte gett mig något smeknamn');
    expect(await nicknamesOf(ali)).toEqual([]);
  });

  test('is checked at each table that its sender sits at, and needs one', async () => {
    const ali = rig().api.person('Ali');
    const [bosse, sara] = ['Bosse', 'Sara'].map(
      (name) => new Party(rig(), { people: [rig().api.person(name), ali], group: { title: name } }),
    );
    expect(await sara.ask(ali, '/smeknamn Bosse')).toContain('inte i något spel');
    for (const party of [bosse, sara]) await party.gather();
    const answer = await sara.ask(ali, '/smeknamn Bosse');
    expect(answer).toContain('I Bosse har jag inte ändrat något');
    expect(answer).toContain('I Sara känner jag dig också som Bosse');
  });
});

describe('/tipsa', () => {
  test('reaches the scene once a round, the same for every role, and nobody is told', async () => {
    const party = await Party.started(rig());
    const { sara, ali, people, group } = party;
    const menus = [];
    for (const person of people) menus.push(await party.ask(person, '/tipsa'));
    expect(new Set(menus).size).toBe(1);
    const spare = ali.dm.botMessages.at(-1);
    const offered = spare.buttons.flat();
    expect(offered.map(({ text }) => text)).toEqual(['Sara', 'Kim', 'Nour']);

    const elsewhere = () => [group, sara.dm].map(({ messages }) => messages.length);
    const before = elsewhere();
    await party.choose(ali, '/tipsa', 'Kim', 'Någon annan', 'Sara', 'skumt');
    expect(textOf(ali.dm.botMessages.at(-1))).toContain('något är skumt med Sara');
    expect(elsewhere()).toEqual(before);
    await party.tap(ali, spare, 'Kim');
    expect([textOf(spare), spare.buttons]).toEqual([await party.ask(ali, '/tip'), []]);
    const first = { seat: 1, about: 0, round: 1, kind: 'suspect' };
    expect((await party.scene()).tips).toEqual([first]);

    const yesterdays = sara.dm.botMessages.at(-1);
    await party.playUntil(async () => (await party.game()).state.rounds.length === 2);
    expect((await party.tap(sara, yesterdays, 'Kim')).text).toContain('gäller inte längre');
    await party.choose(ali, '/tipsa', 'Nour', 'lita på');
    const second = { seat: 1, about: 3, round: 2, kind: 'trusted' };
    expect((await party.scene()).tips).toEqual([first, second]);
  });

  test('needs a running game, consent and another seat', async () => {
    const party = new Party(rig(), { consent: ({ name }) => name !== 'Ali', standIns: 1 });
    const { sara, ali } = party;
    await party.gather();
    expect(await party.ask(sara, '/tipsa')).toContain('har inte börjat');
    await party.start();
    expect(await party.ask(ali, '/tipsa')).toContain('tar inga tips');

    await party.ask(sara, '/tipsa');
    const menu = sara.dm.botMessages.at(-1);
    const { id } = await party.game();
    for (const seat of [0, 9]) {
      const answer = await party.tap(sara, menu, { data: `tip:${id}:1:${seat}:suspect` });
      expect(answer.text).toContain('går inte att välja');
    }
    await party.choose(sara, '/tipsa', '🤖', 'skumt');
    expect((await party.scene()).tips).toEqual([{ seat: 0, about: 4, round: 1, kind: 'suspect' }]);
  });
});

describe('what was heard and told', () => {
  const TABLES = ['player_statements', 'signs_of_life', 'tips'];

  /** Sara and Ali each accuse the other, send a voice note, give a tip and take a nickname. */
  async function chatty(): Promise<Party> {
    const party = await Party.started(rig());
    for (const [person, other, nickname] of [
      [party.sara, 'Ali', 'Pricken'],
      [party.ali, 'Sara', 'Zlatan'],
    ]) {
      await party.say(person, `${other} är golare`);
      await party.say(person, '', { voiceSeconds: 4 });
      await party.choose(person, '/tipsa', other, 'skumt');
      await party.ask(person, `/smeknamn ${nickname}`);
      expect(await keptOf(person)).toEqual([...TABLES, nickname]);
    }
    return party;
  }

  async function keptOf(person): Promise<string[]> {
    const rows = await Promise.all(
      TABLES.map((table) => rig().sql(`select from ${table} where user_id = $1`, [person.id])),
    );
    return [...TABLES.filter((_, at) => rows[at].length > 0), ...(await nicknamesOf(person))];
  }

  test('goes with the consent, and no more is taken', async () => {
    const party = await chatty();
    const { sara, ali } = party;
    await party.ask(ali, '/integritet');
    await party.tap(ali, ali.dm.botMessages.at(-1), LABELS.dontListen);
    await party.say(ali, 'Kim är golare');
    await party.say(ali, '', { voiceSeconds: 4 });
    await party.news(party.group, () => ali.react(party.picker));
    expect(await keptOf(ali)).toEqual([]);
    expect(await keptOf(sara)).toEqual([...TABLES, 'Pricken']);
  });

  test('goes with /glom, as does what others said about them', async () => {
    const party = await chatty();
    await party.say(party.sara, 'Ali är golare. Jag röstar nej');
    await party.ask(party.ali, '/glom');
    const ring = 'select reading from player_messages where user_id = $1 order by id';
    expect(
      (await rig().sql(ring, [party.sara.id])).map(({ reading }) => reading.statements),
    ).toEqual([[], [{ kind: 'promises_vote', about: null, value: 'nej' }]]);
    expect(await keptOf(party.ali)).toEqual([]);
    expect(await keptOf(party.sara)).toEqual(['player_statements', 'signs_of_life', 'Pricken']);
    const about = 'select from player_statements where about = $1';
    expect(await rig().sql(about, [String(party.ali.id)])).toEqual([]);
  });

  test("goes with a finished game that another player's /glom erases", async () => {
    const party = await chatty();
    await party.cancel();
    await party.ask(party.ali, '/glom');
    expect(await keptOf(party.sara)).toEqual([]);
  });

  test('outlives the game by 30 days, except for the tips', async () => {
    const party = await chatty();
    const { id } = await party.game();
    await party.cancel();
    for (const [days, kept] of [
      [29, ['player_statements', 'signs_of_life', 'Zlatan']],
      [31, []],
    ]) {
      const age = `update games set ended_at = now() - interval '${days} days' where id = $1`;
      await rig().sql(age, [id]);
      await rig().store.upkeep.prune();
      expect(await keptOf(party.ali)).toEqual(kept);
    }
  });
});
