import { LABELS } from '@golare/fake-telegram';
import { until } from '@golare/testing';
import { describe, expect, test } from '@jest/globals';
import { useRigWithModel } from './model-rig.fixture.ts';
import { Party, textOf } from './party.fixture.ts';
import { firstVotes, heldFor, nearDeadline, standingOf, voteUnheard } from './standing.fixture.ts';

const TWO_ROUNDS = { hours: 2 / 3 };
const DAY_MS = 86_400_000;
const REMINDER = /⏰/;

const { rig, model } = useRigWithModel();

describe('a group that mutes the bot', () => {
  test('finds its game where it left it, and the host is told why it stands', async () => {
    const party = await Party.started(rig());
    const { group, sara, ali } = party;
    const ballot = await party.reachBallot();
    const before = await standingOf(party);

    expect(await party.news(sara.dm, () => group.muteBot())).toMatch(/står still.*Be en admin/s);
    await party.tap(ali, ballot, LABELS.yes);
    const inPrivate = await party.news(ali.dm, () => party.wait(TWO_ROUNDS));
    expect([inPrivate, await heldFor(rig(), party)]).toEqual(['', 'muted']);
    expect(await party.ask(ali, '/status')).toContain('Jag får inte skriva i gruppen');
    expect(await party.news(ali.dm, () => ali.say(group, '/status'))).toContain('står still');

    const news = await party.news(group, () => group.promoteBot());
    expect(news).toContain('Klockan går igen');
    expect(news).not.toMatch(REMINDER);
    expect(news).not.toContain('står still');
    expect(await standingOf(party)).toEqual(before);
    expect(textOf(party.ballot)).toContain('Har röstat (1 av 4): Ali');
    await party.playUntil(() => party.heard(/Stöt 2/));
  });

  test('gets its whole minute to undo a cancel, once it can see the button', async () => {
    const party = await Party.started(rig());
    const { group, sara } = party;
    await party.news(group, () => group.muteBot());
    await party.say(sara, '/avbryt');
    await party.wait(TWO_ROUNDS);
    expect(await heldFor(rig(), party)).toBe('muted');

    await party.news(group, () => group.promoteBot());
    await party.wait({ hours: 59 / 3600 });
    expect([group.withButton('Ångra'), party.heard(/avbrutet/)]).toEqual([
      expect.anything(),
      false,
    ]);
    expect(await party.news(group, () => party.wait({ hours: 2 / 3600 }))).toContain('avbrutet');
  });

  test('is told no deadline that has since moved, if a pause ended meanwhile', async () => {
    const party = await Party.started(rig());
    const { group, sara } = party;
    await party.say(sara, '/paus');
    await party.news(group, () => group.muteBot());
    expect(await party.news(sara.dm, () => sara.say(group, '/fortsatt'))).toContain('står still');

    const news = await party.news(group, () => group.promoteBot());
    expect(news).toContain('Klockan går igen');
    expect(news.match(/Ett lag ska väljas/g)).toHaveLength(1);
  });

  test('before it has a game, has its /nyttspel answered in private', async () => {
    const party = new Party(rig());
    const { group, sara } = party;
    await party.ask(sara, '/start');
    await party.news(group, () => group.muteBot());
    expect(await party.news(sara.dm, () => sara.say(group, '/nyttspel'))).toContain(
      'Jag får inte skriva i gruppen',
    );
    expect(await rig().store.games.liveInChat(group.id)).toBeNull();
  });

  test('without telling it, is found out by a refusal, and is tried now and then', async () => {
    const party = await Party.started(rig());
    const { group, sara } = party;
    const before = await standingOf(party);
    await party.news(group, () => group.demoteBot());
    group.setLocked(true);

    expect(await party.news(sara.dm, () => party.wait(TWO_ROUNDS))).toContain('står still');
    expect(party.refusals.length).toBeLessThan(50);
    group.setLocked(false);
    const news = await party.news(group, () =>
      rig().advanceUntil(() => party.heard(/Klockan går igen/)),
    );
    expect(news).not.toMatch(REMINDER);
    expect(await standingOf(party)).toEqual(before);
  });

  test('costs nothing at the model, and after 14 days its players are told that it is over', async () => {
    const party = new Party(rig());
    await party.gather();
    const { id } = await party.game();
    await party.news(party.group, () => party.group.muteBot());
    const asked = model().requests.length;

    // The lobby's buttons still work, and a start is what Guzman has most to say about.
    await party.table.closeLobby();
    await rig().settle();
    expect((await party.game()).state.phase.step).toBe('nomination');
    const news = await party.news(party.ali.dm, () =>
      rig().clock.jumpTo(rig().clock.now() + 14 * DAY_MS),
    );
    expect(news).toContain('Spelet är slut');
    const ending = (await rig().store.games.load(id))?.state.phase;
    expect(ending).toMatchObject({ reason: 'pause_expired' });
    expect(model().requests).toHaveLength(asked);

    rig().clock.jumpTo(rig().clock.now() + 2 * DAY_MS);
    await rig().settle();
    const owed = "select from outbound where game_id = $1 and status = 'pending'";
    expect(await rig().sql(owed, [id])).toEqual([]);
    await Party.started(rig());
    expect(model().requests.length).toBeGreaterThan(asked);
  });
});

describe('a forum', () => {
  async function gameInTopic() {
    const party = new Party(rig(), { group: { type: 'forum' } });
    const topic = party.group.createTopic();
    await party.say(party.sara, '/nyttspel snabb', { topic });
    await party.start();
    return { party, topic, group: party.group };
  }

  test('with all topics closed finds its game where it left it, in the same topic', async () => {
    const { party, topic, group } = await gameInTopic();
    const before = await standingOf(party);
    group.closeTopic(topic);
    group.closeTopic();

    expect(await party.news(party.sara.dm, () => party.wait(TWO_ROUNDS))).toContain('är stängt');
    expect(await heldFor(rig(), party)).toBe('topic_closed');
    const news = await party.news(group, () => group.reopenTopic(topic));
    expect(news).toContain('Klockan går igen');
    expect(news).not.toMatch(REMINDER);
    expect(await standingOf(party)).toEqual(before);
    await party.reachBallot();
    expect(new Set(group.botMessages.map(({ threadId }) => threadId))).toEqual(new Set([topic]));
  });

  test("plays in General while the game's topic is closed, and goes back when it opens", async () => {
    const { party, topic, group } = await gameInTopic();
    group.closeTopic(topic);
    expect((await party.reachBallot()).threadId).toBeUndefined();
    group.reopenTopic(topic);
    await party.playUntil(() => party.heard(/Stöt 2, försök 1/));
    expect(party.picker.threadId).toBe(topic);
  });
});

test('a ballot that Telegram keeps refusing holds the game until it arrives', async () => {
  const party = await Party.started(rig());
  const isBallot = ({ reply_markup }) => JSON.stringify(reply_markup ?? '').includes('NEJ');
  const refusal = { kind: 'error', code: 400, when: isBallot, times: Infinity } as const;
  const refused = rig().api.inject({ ...refusal, chatId: party.group.id });
  await party.playUntil(() => refused.hits > 0);
  const before = await standingOf(party);

  await party.wait(TWO_ROUNDS);
  expect(await party.say(party.ali, '/status')).toContain('Jag får inte fram knapparna');
  refused.lift();
  await party.reachBallot();
  expect([await heldFor(rig(), party), await standingOf(party)]).toEqual([null, before]);
});

describe('under long polling', () => {
  test('votes count that a silently dead poll did not bring', async () => {
    const party = await Party.started(rig());
    const deadline = await nearDeadline(rig(), party);
    const dead = rig().api.inject({ kind: 'hang', method: 'getUpdates' });
    party.sara.say(party.group, 'ok');
    await rig().api.waitFor(() => dead.hits > 0);

    voteUnheard(party);
    rig().clock.jumpTo(deadline + 1000);
    expect(await firstVotes(rig(), party)).toEqual([null, 'ja', 'ja', 'ja']);
  });

  test('commands written over hours of downtime are all served', async () => {
    const party = new Party(rig());
    await rig().restart(() => {
      for (let count = 0; count < 30; count++) {
        party.sara.say(party.group, '/status');
        rig().clock.jumpTo(rig().clock.now() + 600_000);
      }
      party.sara.say(party.group, '/nyttspel');
    });
    await rig().settle();
    expect(party.group.withButton(LABELS.join)).toBeDefined();
    expect(party.heard(/för fort/)).toBe(false);
  });
});

test("votes pass a bystander's /paus that waits out a 429, which is obeyed", async () => {
  const party = await Party.started(rig());
  const ballot = await party.reachBallot();
  const bystander = party.newMember('Olle');
  const flood = { kind: 'flood', retryAfter: 1, method: 'getChatMember', times: Infinity } as const;
  const limited = rig().api.inject(flood);
  bystander.say(party.group, '/paus');
  await rig().api.waitFor(() => limited.hits > 0);

  for (const person of party.people) await person.tap(ballot, LABELS.yes);
  await until('a second lookup', () => limited.hits > 1);
  expect((await party.game()).state.rounds[0].attempts).toMatchObject([{ result: 'approved' }]);
  limited.lift();
  await party.group.waitForMessage(/värdens sak/);
  const [first, second] = party.calls.filter(({ status }) => status === 429);
  expect(second.at - first.at).toBeGreaterThanOrEqual(1000);
});
