import { given } from '../table.fixture.ts';

test.each([
  [['sakra', 'sakra'], 'success', 0, { ligan: 1, aina: 0 }],
  [['sakra', 'gola'], 'fail', 1, { ligan: 0, aina: 1 }],
  [['gola', 'gola'], 'fail', 2, { ligan: 0, aina: 1 }],
])('two Golare who choose %j give %s', ([first, second], outcome, golaCount, score) => {
  const table = given().propose(4, 5).vote('ja').act(4, first).act(5, second).waitFor('reveal');
  expect(table.view.rounds[0]).toMatchObject({ outcome: null, golaCount: null });
  table.waitOutPhase();
  expect(table.eventsOf('round_revealed')).toMatchObject([{ outcome, golaCount, score }]);
});

const reject = (table) => table.propose().vote('nej');
const timeOut = (table) => table.waitOutPhase();

describe.each(['klassisk', 'snabb'])('kaos in %s', (pace) => {
  test.each([
    ['rejections', [reject, reject, reject]],
    ['time-outs', [timeOut, timeOut, timeOut]],
    ['both', [timeOut, reject, timeOut]],
  ])('comes by %s, and scores once', (_, attempts) => {
    const table = given(6, { pace });
    for (const fail of attempts) {
      expect(table.view.score.aina).toBe(0);
      fail(table);
    }
    expect(table.view.score.aina).toBe(1);

    table.waitFor('nomination');
    expect(table.eventsOf('round_revealed')).toMatchObject([{ outcome: 'kaos_fail', team: [] }]);
    expect(table.view).toMatchObject({ round: 2, attempt: 1, score: { ligan: 0, aina: 1 } });
  });
});

test('the third point ends the jobs, and the ending says who golade in each', () => {
  const table = given().jobs('fail', 'success', 'fail', 'success', 'success');
  expect(table.view).toMatchObject({ round: 5, phase: { step: 'last_chance', side: 'aina' } });
  expect(table.waitFor('ended').view.ending.golade).toEqual([[5], [], [5], [], []]);
});
