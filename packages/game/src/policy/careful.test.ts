import { seededRandom } from '../random.ts';
import { simulateGame } from '../self-play.ts';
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
    const table = given().job('fail').waitFor('nomination').propose(0, 1, 5);
    const view = seatView(table.state, 0);
    expect(suspicion(table, 0, 5)).toBeCloseTo(1);
    expect(LOYAL.team(view, table.random)).not.toContain(5);
    expect(LOYAL.vote(view, [0, 1, 5], table.random)).toBe('nej');
    expect(LOYAL.vote({ ...view, attempt: 3 }, [0, 1, 5], table.random)).toBe('ja');
  });

  test('trusts a Spaning fully only as Högra Hand', () => {
    const table = given();
    table.random = () => 0;
    for (const seat of [0, 1]) table.play({ type: 'investigate', ...table.by(seat), target: 4 });
    expect(suspicion(table, 0, 4)).toBeCloseTo(2 / 3);
    expect(suspicion(table, 1, 4)).toBeCloseTo(1);
  });
});

test('of two Golare stand-ins on a deciding job, exactly one sabotages', () => {
  const { state, random } = given(6, { standIns: 2 });
  const choices = [4, 5].map((seat) =>
    GOLARE.action({ ...seatView(state, seat), score: { ligan: 2, aina: 0 } }, [4, 5], random),
  );
  expect(choices).toEqual(['gola', 'sakra']);
});

function ainaWinRate(ligan, aina) {
  const random = seededRandom('policies');
  const games = 700;
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const { phase } = simulateGame(4 + (game % 7), { random, policies: { ligan, aina } });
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
