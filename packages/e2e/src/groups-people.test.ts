import { findButton, LABELS } from '@golare/fake-telegram';
import { describe, expect, test } from '@jest/globals';
import { Party, textOf, useRig } from './party.fixture.ts';

const rig = useRig();

describe('joining', () => {
  test('someone who never started the bot gets no seat until the DM works, and then one', async () => {
    const party = new Party(rig());
    const { sara } = party;
    await party.say(sara, '/nyttspel');
    const { lobby } = party;
    const { url = '' } = await party.tap(sara, lobby, LABELS.join);
    expect(url).toMatch(/^https:\/\/t\.me\/golare_sandbox_bot\?start=/);

    expect(await party.news(sara.dm, () => sara.follow(url))).toContain('AI-leverantör');
    expect(textOf(lobby)).toContain('0 av högst');
    const question = await sara.dm.waitForButton(LABELS.listen);
    await Promise.all([
      sara.tap(question, LABELS.listen),
      party.tap(sara, question, LABELS.listen),
    ]);
    expect(await party.news(sara.dm, () => sara.follow(url))).toContain('redan en plats');
    expect(textOf(lobby)).toMatch(/1 av högst 10\)\n1\. Sara \(värd\)\n\n/);
    expect(party.refusals).toEqual([]);
  });

  test('a link that was passed on seats nobody from outside the group', async () => {
    const party = new Party(rig());
    await party.say(party.sara, '/nyttspel');
    const { url = '' } = await party.tap(party.sara, party.lobby, LABELS.join);
    const stranger = rig().api.person('Okänd');
    expect(await party.news(stranger.dm, () => stranger.follow(url))).toContain('med i gruppen');
    expect(textOf(party.lobby)).toContain('0 av högst');
  });

  test.each(['join_nosuchgame', 'seat99_x', '<b>', '__proto__'])('/start %s', async (payload) => {
    const party = new Party(rig());
    expect(await party.ask(party.sara, `/start ${payload}`)).toContain(
      'inte till något öppet spel',
    );
  });
});

describe('a blocked bot', () => {
  test('at the deal: the others get roles, nothing is retried, and the role follows the unblocking', async () => {
    const party = new Party(rig());
    const { ali, group, table } = party;
    await party.gather();
    ali.block();
    await party.start();

    expect(party.people.filter((person) => !table.roleOf(person))).toEqual([ali]);
    await party.playUntil(() => party.heard(/Stöt 2/));
    expect(party.refusals.map(({ chatId }) => chatId)).toEqual([ali.id]);
    expect(group.transcript()).toContain('Jag når inte Ali privat');
    expect(group.transcript()).not.toMatch(/Din roll:/);

    expect(await party.news(ali.dm, () => ali.unblock())).toMatch(/^Din roll: /);
    expect(party.heard(/Ali är tillbaka/)).toBe(true);
  });

  test('buttons that were refused come again with the seat', async () => {
    const party: Party = await Party.started(rig(), { team: () => [party.ali] });
    const { ali, people } = party;
    const ballot = await party.reachBallot();
    const description = 'Forbidden: bot was blocked by the user';
    rig().api.inject({ kind: 'error', code: 403, description, chatId: ali.id });
    for (const person of people) await party.tap(person, ballot, LABELS.yes);
    expect(ali.dm.withButton(LABELS.secure)).toBeUndefined();

    await party.ask(ali, '/start');
    expect(ali.dm.withButton(LABELS.secure)).toBeDefined();
  });
});

describe('taps', () => {
  test('double, foreign, old and invented ones have one effect or none, and a kind answer', async () => {
    const party = await Party.started(rig());
    const { sara, picker } = party;
    const outsider = party.newMember('Olle');
    const oldPick = { data: findButton(picker, 'Sara')?.callback_data ?? '' };
    const bystander = party.people.find((person) => person !== party.capo);
    expect((await party.tap(bystander, picker, 'Sara')).text).toContain('Bara Capo');
    expect((await party.tap(party.capo, picker, LABELS.confirm)).text).toContain('Välj exakt');

    const ballot = await party.reachBallot();
    const twice = await Promise.all([1, 2].map(() => party.tap(sara, ballot, LABELS.yes)));
    expect(twice.map(({ text }) => text)).toEqual([
      'Din röst är räknad: JA.',
      expect.stringContaining('redan noterat'),
    ]);
    const { version } = await party.game();
    expect((await party.tap(outsider, ballot, LABELS.yes)).text).toContain('inte med i det här');
    for (const data of [oldPick.data, 'vote:nosuchgame:1:1:ja', '__proto__', 'vote:::']) {
      expect((await party.tap(sara, ballot, { data })).text).toContain('gäller inte längre');
    }
    expect((await party.game()).version).toBe(version);
  });

  test("a menu's data, sent from a ballot, neither replaces it nor shows a role", async () => {
    const party = await Party.started(rig());
    const ballot = await party.reachBallot();
    const before = party.group.transcript();
    for (const data of [
      'rules:sv:1',
      'settings:zones',
      `chooseGame:${(await party.game()).id}:role`,
    ]) {
      await party.tap(party.sara, ballot, { data });
    }
    expect(party.group.transcript()).toBe(before);
  });
});

test("one member's flood gets one notice, and the others play on", async () => {
  const party = await Party.started(rig());
  const { group, sara } = party;
  const ballot = await party.reachBallot();
  const flooder = party.newMember('Olle');
  const replies = await party.news(flooder.dm, async () => {
    for (let sent = 0; sent < 200; sent++) {
      flooder.tell(`/regler ${sent}`);
      sara.say(group, `hallå hallå ${sent}`);
    }
    expect((await party.ali.tap(ballot, LABELS.yes)).text).toContain('räknad');
  });
  expect(replies.match(/gick för fort/g)).toHaveLength(1);
  expect(flooder.dm.botMessages.length).toBeLessThan(40);
  const lines = await rig().sql('select 1 from player_messages where user_id = $1', [sara.id]);
  expect(lines).toHaveLength(10);
});

test('a secret action that times out leaves the same public text as Säkra', async () => {
  const reveals: string[] = [];
  for (const action of ['secure', null] as const) {
    const party = await Party.started(rig(), { action: () => action });
    await party.reachBallot();
    const news = await party.news(party.group, () =>
      party.playUntil(() => party.heard(/lyckades/)),
    );
    expect(news).not.toContain('⏰');
    reveals.push(news.slice(news.indexOf('Laget: '), news.indexOf('Vi fortsätter')));
  }
  expect(reveals[0]).toContain('Ingen golade');
  expect(reveals[1]).toBe(reveals[0]);
});
