import fc from 'fast-check';
import { gameEventSchema } from './model/events.ts';
import { gameStateSchema } from './model/state.ts';
import { POLICIES } from './policy/policies.ts';
import { drawIndex, drawOne } from './random.ts';
import { personAt, playGame, playOut, seededRandom, userAt } from './samples.ts';
import { given } from './table.fixture.ts';
import { nextDueAt } from './time/timers.ts';
import { publicView } from './views/public-view.ts';

const policy = fc.constantFrom(...Object.values(POLICIES));
const games = fc.record({
  seats: fc.integer({ min: 4, max: 10 }),
  standIns: fc.nat(3),
  seed: fc.nat(),
  pace: fc.constantFrom('snabb', 'klassisk'),
  quickRoundSeconds: fc.constantFrom(12, 48, 1200),
});

function expectScoredOnce(events, view) {
  const reveals = events.filter(({ type }) => type === 'round_revealed');
  expect(reveals.map(({ round }) => round)).toEqual(reveals.map((_, index) => index + 1));
  expect(view.score.ligan + view.score.aina).toBe(reveals.length);
  expect(events.filter(({ type }) => type === 'game_ended')).toHaveLength(1);
}

test('every game that is played ends with a winner, and each round scores once', () => {
  const property = fc.property(
    games,
    fc.record({ ligan: policy, aina: policy }),
    (game, policies) => {
      const steps = [...playGame({ ...game, policies })];
      const view = publicView(steps.at(-1).after);
      expect(view.ending).toMatchObject({ reason: 'finished', winner: expect.any(String) });
      expect(Math.max(view.score.ligan, view.score.aina)).toBe(3);
      expect(view.score.ligan + view.score.aina).toBe(view.round);
      expectScoredOnce(
        steps.flatMap(({ events }) => events),
        view,
      );
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});

/** Anything that anybody might send, legal or not. */
function anyCommand(table, random) {
  const anySeat = () => drawIndex(table.state.seats.length + 1, random);
  const seat = anySeat();
  const by = table.by(anySeat());
  const { userId } = by.actor;
  return drawOne(
    [
      { type: 'toggle_pick', ...table.by(table.state.capo), seat },
      { type: 'confirm_team', ...table.by(table.state.capo) },
      { type: 'vote', ...by, vote: drawOne(['ja', 'ja', 'nej'], random) },
      { type: 'act', ...by, choice: 'gola' },
      { type: 'toggle_guess', ...by, seat },
      { type: 'confirm_guess', ...by },
      { type: 'watch', ...by, target: seat },
      { type: 'investigate', ...by, target: seat },
      { type: drawOne(['leave', 'take_seat_back', 'pause'], random), userId },
      { type: 'resume', isAdmin: true },
      { type: 'offer_seat', seat, isAdmin: true },
      { type: 'take_offered_seat', seat, ...personAt(anySeat() + 4) },
    ],
    random,
  );
}

function deepFreeze(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    for (const child of Object.values(Object.freeze(value))) deepFreeze(child);
  }
}

test('any commands leave their input alone, give shapes that parse, and let the game end', () => {
  const property = fc.property(games, ({ seats, ...options }) => {
    const table = given(seats, options);
    const random = seededRandom(options.seed);
    for (let turn = 0; turn < 400 && table.view.status !== 'ended'; turn++) {
      deepFreeze(table.state);
      const command = anyCommand(table, random);
      if (table.refusal(command) === null) table.play(command);
      const isWaiting = table.view.status === 'running' && random() < 0.2;
      if (isWaiting) table.wakeAt(Math.max(table.now, nextDueAt(table.state)));
      if (turn % 40 === 0) {
        expect(gameStateSchema.parse(JSON.parse(JSON.stringify(table.state)))).toEqual(table.state);
      }
    }
    expectScoredOnce(table.waitFor('ended').events, table.view);
    expect(table.events.filter((event) => !gameEventSchema.safeParse(event).success)).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test('a game ends properly when a player vanishes in round 2 and is replaced in round 3', () => {
  const table = given().job('success').waitFor('nomination');
  table.play({ type: 'player_lost', userId: userAt(3), reason: 'left_group' });
  table.job('fail').waitFor('nomination');
  table.play({ type: 'offer_seat', seat: 3, userId: userAt(0) });
  table.play({ type: 'take_offered_seat', seat: 3, ...personAt(8) });
  const steps = [
    ...playOut(table.state, {
      now: table.now,
      random: table.random,
      policies: { ligan: POLICIES.careful, aina: POLICIES.careful },
    }),
  ];
  expect(steps.some(({ command }) => command.actor?.userId === userAt(8))).toBe(true);
  expect(publicView(steps.at(-1).after).ending.reason).toBe('finished');
});
