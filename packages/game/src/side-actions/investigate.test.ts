import { isSecret } from '../model/events.ts';
import { given } from '../table.fixture.ts';

const ask = (table, seat, target) => ({ type: 'investigate', ...table.by(seat), target });

test('is once a game, and a refusal is not spent', () => {
  const table = given();
  expect(table.refusal(ask(table, 0, 0))).toBe('invalid_target');
  expect(table.refusal(ask(table, 0, 6))).toBe('invalid_target');
  table.play(ask(table, 0, 5));
  table.job('success').waitFor('nomination');
  expect(table.refusal(ask(table, 0, 4))).toBe('investigation_spent');
});

test('tells the group only that someone asked', () => {
  const table = given();
  expect(table.play(ask(table, 1, 5)).filter((event) => !isSecret(event))).toEqual([
    { type: 'investigation_asked', round: 1 },
  ]);
});

test('cannot be saved for Sista Chansen', () => {
  const table = given().jobs('fail', 'fail', 'fail');
  expect(table.refusal(ask(table, 1, 5))).toBe('jobs_over');
});

function shareOfTruths(seat, target, options) {
  const table = given(6, options);
  const answers = Array.from({ length: 3000 }, () => table.ask(ask(table, seat, target)).events[0]);
  return answers.filter(({ saysGolare }) => saysGolare === (target === 5)).length / answers.length;
}

describe.each([
  ['a Golare', 5],
  ['a loyal player', 2],
])('about %s', (_, target) => {
  test.each([0, 4])('is true 60%% of the time for seat %i', (seat) => {
    expect(Math.abs(shareOfTruths(seat, target) - 0.6)).toBeLessThan(0.025);
  });

  test('is true 75% of the time in the first edition', () => {
    expect(Math.abs(shareOfTruths(0, target, { edition: 1 }) - 0.75)).toBeLessThan(0.025);
  });

  test('is always true for Högra Hand', () => {
    expect(shareOfTruths(1, target)).toBe(1);
  });
});
