import { findButton, LABELS } from '@golare/fake-telegram';
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { SIX_NAMES, startRig } from './rig.fixture.ts';

const TEN_NAMES = [...SIX_NAMES, 'Leyla', 'Omar', 'Maja', 'Hugo'];
const DAY_MS = 86_400_000;
let rig;

beforeAll(async () => {
  rig = await startRig();
});
afterEach(() => expect(rig.api.refusals).toEqual([]));
afterAll(() => rig.close());

async function begin(names, choices, command) {
  const seated = rig.seat(names, choices);
  await seated.table.gather(command);
  await Promise.all([seated.table.start(), rig.settle()]);
  const { id } = await rig.store.games.liveInChat(seated.group.id);
  const state = async () => (await rig.store.games.load(id)).state;
  const events = async (type) =>
    rig.sql(`select event from game_events where game_id = $1 and event->>'type' = $2`, [id, type]);
  const withRole = (role) => seated.people.filter((p) => seated.table.roleOf(p) === role);
  return { ...seated, state, events, withRole };
}

test('a klassisk game reaches round 5, with kaos by rejection and by time-outs', async () => {
  const round = async () => (await game.state()).rounds.length;
  const game = await begin(
    SIX_NAMES,
    {
      team: async () => ((await round()) === 2 ? null : []),
      vote: async () => ((await round()) === 1 ? 'no' : 'yes'),
      action: () => 'secure',
    },
    '/nyttspel',
  );
  await rig.play(game.table);

  const { rounds } = await game.state();
  const results = rounds.map(({ attempts }) => attempts.map(({ result }) => result));
  expect(results.slice(0, 2)).toEqual([Array(3).fill('rejected'), Array(3).fill('timed_out')]);
  expect(rounds.map(({ outcome }) => outcome)).toEqual([
    ...['kaos_fail', 'kaos_fail'],
    ...['success', 'success', 'success'],
  ]);
  const gaps = rounds.slice(1).map(({ dayStart }, index) => dayStart - rounds[index].dayStart);
  expect(gaps).toEqual(Array(4).fill(DAY_MS));
});

test.each([
  { onPoints: 'ligan', named: 'Högra Hand', hit: true, winner: 'aina' },
  { onPoints: 'ligan', named: 'Äkta', hit: false, winner: 'ligan' },
  { onPoints: 'aina', named: 'Golare', hit: true, winner: 'ligan' },
  { onPoints: 'aina', named: 'Äkta', hit: false, winner: 'aina' },
])('$onPoints leads, and Sista Chansen names $named: $winner wins', async (given) => {
  const game = await begin(SIX_NAMES, {
    team: () => game.withRole('Golare'),
    action: () => (given.onPoints === 'aina' ? 'snitch' : 'secure'),
    // The side with the points does not answer, so it cannot defend them.
    guess: ({ role }) =>
      (role === 'Golare') === (given.onPoints === 'aina') ? null : game.withRole(given.named),
  });
  await rig.play(game.table);

  expect(game.table.winner).toBe(given.winner);
  expect((await game.state()).phase.lastChance.hit).toBe(given.hit);
  const results = game.group.botMessages.filter(({ text }) => /(Ligan|Aina) vinner/.test(text));
  expect(results).toHaveLength(1);
});

test('ten votes at once are all stored, and close the ballot once', async () => {
  const game = await begin(TEN_NAMES, {});
  await rig.play(game.table, () => game.group.withButton(LABELS.yes));
  const ballot = game.group.withButton(LABELS.yes);
  await Promise.all(game.people.map((person) => person.tap(ballot, LABELS.yes)));
  await rig.settle();

  const closed = await game.events('vote_closed');
  expect(closed.map(({ event }) => event.votes)).toEqual([Array(10).fill('ja')]);
});

describe('a last vote at the deadline closes the ballot once', () => {
  /** Plays until one vote is missing and the deadline is a millisecond away. */
  async function reachLastMoment() {
    const game = await begin(SIX_NAMES, {});
    await rig.play(game.table, () => game.group.withButton(LABELS.yes));
    const ballot = game.group.withButton(LABELS.yes);
    const { callback_data: data } = findButton(ballot, LABELS.yes);
    const [last, ...others] = game.people;
    for (const person of others) await person.tap(ballot, LABELS.yes);
    const { deadline } = (await game.state()).phase;
    await rig.advanceUntil(async () => (await rig.settle()) >= deadline);
    rig.clock.jumpTo(deadline - 1);
    return {
      vote: () => last.tap(ballot, { data }),
      passDeadline: () => rig.clock.jumpTo(deadline),
      async closedWith() {
        await rig.settle();
        return (await game.events('vote_closed')).map(({ event }) => event.votes[0]);
      },
    };
  }

  test('and counts when it comes first', async () => {
    const { vote, passDeadline, closedWith } = await reachLastMoment();
    const answer = await vote();
    passDeadline();

    expect(answer.alert).toBe(false);
    expect(await closedWith()).toEqual(['ja']);
  });

  test('and is refused when the deadline comes first', async () => {
    const { vote, passDeadline, closedWith } = await reachLastMoment();
    passDeadline();
    expect(await closedWith()).toEqual([null]);

    expect((await vote()).alert).toBe(true);
    expect(await closedWith()).toEqual([null]);
  });

  test('and counts when the gateway finds both waiting', async () => {
    const { vote, passDeadline, closedWith } = await reachLastMoment();
    let answer;
    await rig.restart(() => {
      answer = vote();
      passDeadline();
    });

    expect((await answer).alert).toBe(false);
    expect(await closedWith()).toEqual(['ja']);
  });
});
