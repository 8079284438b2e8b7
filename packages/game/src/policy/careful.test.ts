import { seededRandom } from '../random.ts';
import { userAt } from '../samples.ts';
import { playOut, simulatedDealer, simulateGame } from '../self-play.ts';
import { given } from '../table.fixture.ts';
import { seatView } from '../views/seat-view.ts';
import { beliefsOf, suspicionOf } from './beliefs.ts';
import { GOLARE } from './golare.ts';
import { LOYAL } from './loyal.ts';
import { POLICIES } from './policies.ts';

const suspicion = (table, seat, target) =>
  suspicionOf(beliefsOf(seatView(table.state, seat)), target);

describe('a loyal stand-in', () => {
  test('knows its only partner on a failed job, and neither picks nor backs them', () => {
    const table = given(6, { edition: 1 }).job('fail').waitFor('nomination').propose(0, 1, 5);
    const view = seatView(table.state, 0);
    expect(suspicion(table, 0, 5)).toBeCloseTo(1);
    expect(LOYAL.team(view, table.random)).not.toContain(5);
    expect(LOYAL.vote(view, [0, 1, 5], table.random)).toBe('nej');
    expect(LOYAL.vote({ ...view, attempt: 3 }, [0, 1, 5], table.random)).toBe('ja');
  });

  test('trusts a Spaning fully only as Högra Hand', () => {
    const table = given();
    table.random = () => 0;
    for (const seat of [0, 1]) table.play({ type: 'investigate', ...table.by(seat), target: 5 });
    expect(suspicion(table, 0, 5)).toBeCloseTo(1 / 2);
    expect(suspicion(table, 1, 5)).toBeCloseTo(1);
  });

  test('leaves the tip-off off its teams as Högra Hand, but votes as if it had none', () => {
    const { state, random } = given();
    const view = seatView(state, 1);
    const picked = Array.from({ length: 30 }, () => LOYAL.team(view, random)).flat();
    expect(new Set(picked)).toEqual(new Set([0, 1, 2, 3, 5]));
    expect(LOYAL.vote(view, [0, 1, 4], random)).toBe('ja');
  });

  test('never suspects Högra Hand as the Livvakt', () => {
    expect(suspicion(given(7, { optionalRoles: ['livvakt'] }), 0, 1)).toBeCloseTo(0);
  });

  test('does not take a clean Spaning for proof when a Kameleont is in play', () => {
    const table = given(7, { optionalRoles: ['kameleont'] });
    table.play({ type: 'investigate', ...table.by(1), target: 5 });
    expect(seatView(table.state, 1).investigation.saysGolare).toBe(false);
    expect(suspicion(table, 1, 5)).toBeGreaterThan(0.1);
  });
});

test('of two Golare stand-ins on a deciding job, exactly one sabotages', () => {
  const { state, random } = given(6, { standIns: 2 });
  const choices = [4, 5].map((seat) =>
    GOLARE.action({ ...seatView(state, seat), score: { ligan: 2, aina: 0 } }, [4, 5], random),
  );
  expect(choices).toEqual(['gola', 'sakra']);
});

test('a stand-in spends its own Spaning, but not that of a person whom it covers for', () => {
  const table = given(6, { standIns: 1 });
  table.play({ type: 'leave', userId: userAt(2) });
  const policies = { ligan: POLICIES.careless, aina: POLICIES.careless };
  const steps = [...playOut(table.state, { now: table.now, random: table.random, policies })];
  expect(steps.at(-1).after.investigations.map(({ seat }) => seat)).toEqual([5]);
});

function ainaWinRate(ligan, aina) {
  const random = seededRandom('policies');
  const games = 700;
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const { state } = simulatedDealer({ seats: 4 + (game % 7) })(random);
    const { phase } = simulateGame(state, { random, policies: { ligan, aina } });
    if (phase.winner === 'aina') wins++;
  }
  return wins / games;
}

test('on each side, careful play clearly beats random play against the same opponent', () => {
  const { careful, random } = POLICIES;
  const bothCareful = ainaWinRate(careful, careful);
  expect(ainaWinRate(random, careful) - bothCareful).toBeGreaterThan(0.3);
  expect(bothCareful - ainaWinRate(careful, random)).toBeGreaterThan(0.1);
});
