import { LABELS, type Person } from '@golare/fake-telegram';
import { describe, expect, test } from '@jest/globals';
import { Party, useRig } from './party.fixture.ts';
import { tablesHolding } from './tables-holding.fixture.ts';

const rig = useRig();
const ALL_GONE = 'Vem är du?';
const SOME_STAYS = /id, ditt namn och dina drag står kvar.*raderas när det är slut/;

let lastId = 770_000_000;
/** Someone whose id and name can be searched for. */
function findable(name: string): Person {
  return rig().api.person(name, { id: ++lastId });
}

/** The tables that hold a person's id or name, once the sweep has passed. */
async function traces({ id, name }: Person): Promise<string[]> {
  await rig().settle();
  await rig().store.upkeep.prune();
  return tablesHolding(rig(), new RegExp(`${id}|${name}`));
}

function partyWith(person: Person): Party {
  const others = ['Sara', 'Ali', 'Kim'].map((name) => rig().api.person(name));
  return new Party(rig(), { people: [...others, person] });
}

describe('/glom erases all, or says what stays and until when', () => {
  test('for a former player', async () => {
    const former = findable('Torkel');
    const party = partyWith(former);
    const { group, sara } = party;
    await party.start();
    await party.say(former, '/lamna');
    await party.tap(sara, await group.waitForButton('Ge bort platsen'), 'Ge bort platsen');
    await party.takeOfferedSeat('Olle');

    expect(await party.ask(former, '/glom')).toMatch(SOME_STAYS);
    await party.cancel();
    expect(await traces(former)).toEqual([]);
  });

  test("for a lobby's opener, while it is open and once it has been dealt", async () => {
    const party = new Party(rig());
    const [first, second] = [findable('Ulrika'), findable('Vendela')];
    for (const opener of [first, second]) party.group.add(opener);
    await party.say(first, '/nyttspel snabb');
    expect(await party.ask(first, '/glom')).toMatch(SOME_STAYS);
    await party.cancel();
    expect(await traces(first)).toEqual([]);

    await party.say(second, '/nyttspel snabb');
    await party.start();
    expect(await party.ask(second, '/glom')).toContain(ALL_GONE);
    expect(await traces(second)).toEqual([]);
  });

  test('for someone with a parked reply', async () => {
    const person = findable('Yngve');
    const party = new Party(rig());
    const refusal = { kind: 'error', code: 400, method: 'sendMessage', times: 1 } as const;
    rig().api.inject({ ...refusal, chatId: person.id });
    await party.ask(person, '/hjalp');
    expect(await rig().sql("select from outbound where status = 'parked'")).toHaveLength(1);

    expect(await party.ask(person, '/glom')).toContain(ALL_GONE);
    expect(await traces(person)).toEqual([]);
  });

  test('for the last host, and the others still get their rematch', async () => {
    const host = findable('Zelda');
    const others = ['Ali', 'Kim', 'Nour'].map((name) => rig().api.person(name));
    const party = await Party.started(rig(), { people: [host, ...others] });
    await party.cancel();
    expect(await party.ask(host, '/glom')).toContain(ALL_GONE);
    expect(await traces(host)).toEqual([]);

    const recap = await party.group.waitForButton(LABELS.rematch);
    expect((await party.tap(party.ali, recap, LABELS.rematch)).text).toContain('Du är med');
    expect((await party.game()).state).toMatchObject({ pace: 'snabb', host: party.ali.id });
  });
});

test('nothing is stored of the chat between /lamna and /tillbaka', async () => {
  const party = await Party.started(rig());
  const { ali } = party;
  const stored = (table: string) => rig().sql(`select * from ${table} where user_id = ${ali.id}`);
  await party.say(ali, '/lamna');
  await party.say(ali, 'Sara är golare, nu kan jag säga det');
  await party.say(ali, '😀', { sticker: true });
  for (const table of ['player_messages', 'player_counters', 'signs_of_life']) {
    expect(await stored(table)).toEqual([]);
  }

  await party.say(ali, '/tillbaka');
  await party.say(ali, 'nu är jag med igen');
  expect(await stored('player_messages')).toMatchObject([{ text: 'nu är jag med igen' }]);
});
