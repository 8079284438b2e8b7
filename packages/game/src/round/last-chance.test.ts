import { given } from '../table.fixture.ts';
import { HOUR_MS } from '../time/game-clock.ts';
import { seatView } from '../views/seat-view.ts';

/** Each answer is a seat followed by its picks. */
function endingAfter(table, answers) {
  for (const [seat, ...picks] of answers) table.play({ type: 'guess', ...table.by(seat), picks });
  return table.waitFor('ended').view.ending;
}

describe('in the first edition, given that Ligan leads, seat 1 is Högra Hand and seats 6 to 8 are Golare', () => {
  const liganLeads = (options = {}) =>
    given(9, { edition: 1, ...options }).jobs('success', 'success', 'success');

  // biome-ignore format: one case a line
  test.each([
    ['a right guess takes the win', [[6, 1]], [1], 'aina'],
    ['a wrong guess misses', [[6, 2]], [2], 'ligan'],
    ['no guess misses', [], [], 'ligan'],
    ['the most-named seat counts', [[6, 2], [7, 1], [8, 1]], [1], 'aina'],
    ['the earliest answer breaks a tie', [[8, 2], [6, 1]], [2], 'ligan'],
    ['loyal answers do not count', [[0, 1], [2, 1], [6, 3]], [3], 'ligan'],
  ])('%s', (_, answers, named, winner) => {
    expect(endingAfter(liganLeads(), answers)).toMatchObject({
      reason: 'finished',
      winner,
      lastChance: { side: 'aina', named, hit: winner === 'aina' },
    });
  });

  test('one tap is the whole answer, and nobody can name themself', () => {
    const table = liganLeads();
    const tap = (seat) => ({ type: 'toggle_guess', ...table.by(6), seat });
    expect(table.refusal(tap(6))).toBe('invalid_target');
    expect(table.play(tap(1))).toMatchObject([{ type: 'guess_recorded', picks: [1] }]);
    expect(table.refusal(tap(2))).toBe('already_done');
  });

  test('the group sees nothing until every seat has answered', () => {
    const table = liganLeads();
    const before = table.view;
    const answer = (seat) =>
      table.play({ type: 'guess', ...table.by(seat), picks: [seat ? 0 : 1] });
    for (const seat of [8, 7, 6, 5, 4, 3, 2, 1]) answer(seat);
    expect(table.view).toEqual({ ...before, awaited: [] });
    answer(0);
    expect(table.view.status).toBe('ended');
  });

  test('in klassisk the three hours from the reveal end at noon the next day', () => {
    const table = liganLeads({ pace: 'klassisk' });
    expect(table.view.phase.deadline - table.now).toBe(15 * HOUR_MS);
  });
});

describe('in the first edition, given that Aina leads and seats 4 and 5 are Golare', () => {
  const ainaLeads = () => given(6, { edition: 1 }).jobs('fail', 'fail', 'fail');

  // biome-ignore format: one case a line
  test.each([
    ['naming both takes the win', [[0, 4, 5], [1, 5, 4]], [4, 5], 'ligan'],
    ['naming one misses', [[0, 3, 5], [1, 3, 5]], [3, 5], 'aina'],
    ['a disagreement misses', [[0, 4, 5], [1, 4, 5], [2, 3, 5]], [], 'aina'],
    ['no guess misses', [], [], 'aina'],
    ['Golare cannot spoil it', [[4, 0, 1], [5, 0, 1], [2, 4, 5]], [4, 5], 'ligan'],
  ])('%s', (_, answers, named, winner) => {
    expect(endingAfter(ainaLeads(), answers)).toMatchObject({
      winner,
      lastChance: { side: 'ligan', named, hit: winner === 'ligan' },
    });
  });

  test('marks count only once they are confirmed', () => {
    const table = ainaLeads();
    const confirm = { type: 'confirm_guess', ...table.by(0) };
    for (const seat of [3, 4, 3]) table.play({ type: 'toggle_guess', ...table.by(0), seat });
    expect(table.refusal(confirm)).toBe('wrong_pick_count');
    table.play({ type: 'toggle_guess', ...table.by(0), seat: 5 });
    table.play({ type: 'toggle_guess', ...table.by(1), seat: 2 });
    table.play(confirm);
    expect(seatView(table.state, 0).guess).toEqual({ picks: [4, 5], confirmed: true });
    expect(endingAfter(table, []).winner).toBe('ligan');
  });
});

test('with one Golare the loyal get no guess', () => {
  const { ending } = given(4).jobs('fail', 'fail', 'fail').view;
  expect(ending).toMatchObject({ winner: 'aina', lastChance: null });
});

test.each([
  [[0, 1], 'aina'],
  [[0, 2], 'ligan'],
])('a lone Golare who lost by one point names two seats: %j gives %s the win', (picks, winner) => {
  const table = given(4).jobs('fail', 'fail', 'success', 'success', 'success');
  expect(endingAfter(table, [[3, ...picks]])).toMatchObject({
    winner,
    lastChance: { named: picks },
  });
});

test('a lone Golare names two seats with one point too, and gets no guess without a point', () => {
  expect(given(4).jobs('fail', 'success', 'success', 'success').view.phase.pickCount).toBe(2);
  const { ending } = given(4).jobs('success', 'success', 'success').view;
  expect(ending).toMatchObject({ winner: 'ligan', lastChance: null });
});

test('in edition 1, Golare name one seat after a wider loss, or when they are several', () => {
  const wider = given(4, { edition: 1 }).jobs('fail', 'success', 'success', 'success');
  const several = given(5, { edition: 1 }).jobs('fail', 'fail', 'success', 'success', 'success');
  expect([wider.view.phase.pickCount, several.view.phase.pickCount]).toEqual([1, 1]);
});
