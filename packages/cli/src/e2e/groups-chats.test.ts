import { LABELS } from '@golare/sandbox';
import { describe, expect, test } from '@jest/globals';
import { Party, textOf, useRig } from './party.fixture.ts';

const rig = useRig();

describe('a group that becomes a supergroup mid-vote', () => {
  test.each(['old-first', 'new-first', 'none'] as const)('with notices %s', async (notices) => {
    const party = await Party.started(rig(), { group: { type: 'group' } });
    const { group, sara, ali, people } = party;
    const old = await party.reachBallot();
    await party.tap(sara, old, LABELS.no);

    group.upgrade(notices);
    // With no notice, the edit after this vote is what meets the 400.
    await party.tap(ali, old, LABELS.yes);

    const moved = group.botMessages.filter(({ chatId }) => chatId === group.id);
    const ballots = moved.filter(({ buttons }) => buttons.length > 0);
    expect(ballots.map(textOf)).toEqual([expect.stringContaining('(2 av 4): Sara, Ali')]);
    expect(group.pinned.map(({ chatId }) => chatId)).toEqual([group.id]);
    const ballot = party.ballot;
    for (const person of people.slice(2)) await party.tap(person, ballot, LABELS.yes);
    expect(textOf(ballot)).toMatch(/NEJ \(1\): Sara.*godkänt/s);
    expect(await party.say(sara, '/nyttspel')).toContain('pågår redan');
  });
});

describe('threads', () => {
  test('a game opened in a topic stays there, and moves to the group when the topic goes', async () => {
    const party = new Party(rig(), { group: { type: 'forum' } });
    const topic = party.group.createTopic();
    await party.say(party.sara, '/nyttspel snabb', { topic });
    await party.start();
    await party.playUntil(() => party.heard(/Stöt 2/));
    expect(new Set(party.group.botMessages.map(({ threadId }) => threadId))).toEqual(
      new Set([topic]),
    );

    party.group.deleteTopic(topic);
    await party.playUntil(() => party.heard(/Stöt 2 (lyckades|misslyckades)/));
    expect(party.group.botMessages.filter(({ threadId }) => threadId !== undefined)).toEqual([]);
    expect(party.group.pinned).toHaveLength(1);
  });

  test("a reply's thread id is not sent back", async () => {
    const party = new Party(rig());
    const replyTo = party.ali.say(party.group, 'ska vi köra?');
    await party.say(party.sara, '/nyttspel snabb', { replyTo });
    await party.start();
    const calls = party.calls.filter(({ chatId }) => chatId === party.group.id);
    expect(calls.filter(({ params }) => 'message_thread_id' in params)).toEqual([]);
    expect(party.refusals).toEqual([]);
  });
});

test('an anonymous admin is obeyed and never seated, and a channel is refused', async () => {
  const party = new Party(rig());
  const { group } = party;
  const after = (act: () => unknown) => party.news(group, act);
  expect(await after(() => group.sayAsChannel('/nyttspel'))).toContain('kanal');
  expect(await after(() => group.sayAsAnonymousAdmin('/nyttspel snabb'))).toContain('0 av högst');
  await party.start();

  expect(await after(() => group.sayAsAnonymousAdmin('/lamna'))).toContain('anonymt');
  expect(await after(() => group.sayAsChannel('/avbryt'))).toContain('kanal');
  expect(await after(() => group.sayAsAnonymousAdmin('/avbryt'))).toContain('avbrutet');
});

describe("the bot's own standing", () => {
  test('as a plain member it opens no game, and says how to fix that', async () => {
    const party = new Party(rig(), { group: { bot: 'left' } });
    const { group, sara } = party;
    expect(await party.news(group, () => group.demoteBot())).toMatch(/Guzman här.*vara admin/s);
    expect(await party.say(sara, '/nyttspel')).toContain('Administratörer');
    expect(group.withButton(LABELS.join)).toBeUndefined();
    expect(await party.news(group, () => group.promoteBot())).toContain('/nyttspel');
  });

  test('demoted, it says so and blames nobody for a silence that it could not hear', async () => {
    const chat = () => 'jag tycker att det här laget ser rätt bra ut';
    const party = await Party.started(rig(), { chat, action: () => 'secure' });
    const { group } = party;
    for (const person of party.people) for (const n of [1, 2, 3, 4]) person.say(group, `hej ${n}`);
    await party.playUntil(() => party.heard(/Stöt 1 lyckades/));

    expect(await party.news(group, () => group.demoteBot())).toContain('inte admin längre');
    await party.playUntil(() => party.heard(/Stöt 3 lyckades/));
    const { id } = await party.game();
    const plans = await rig().sql(
      `select plan from remarks where game_id = $1 union all select plan from whispers where game_id = $1
       union all select guzman_context from games where id = $1`,
      [id],
    );
    expect(plans.length).toBeGreaterThan(3);
    expect(JSON.stringify(plans)).not.toMatch(/never_spoke|long_silence|went_quiet|fading|tyst/);
    expect(await party.news(group, () => group.promoteBot())).toContain('admin igen');
  });

  test('kicked, it ends the game, tells the players and stops sending', async () => {
    const party = await Party.started(rig());
    const { id } = await party.game();
    expect(await party.news(party.ali.dm, () => party.group.kickBot())).toContain('Spelet är slut');
    const calls = party.calls.length;
    await party.wait({ hours: 1 });
    expect(party.calls.slice(calls)).toEqual([]);
    expect((await rig().store.games.load(id))?.state.phase).toMatchObject({ reason: 'abandoned' });
  });

  test('without the right to pin, the game goes on', async () => {
    const party = await Party.started(rig(), { group: { botMayPin: false } });
    await party.reachBallot();
    expect(party.refusals.map(({ method }) => method)).toEqual(['pinChatMessage']);
  });
});
