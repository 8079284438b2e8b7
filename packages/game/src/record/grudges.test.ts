import { userAt } from '../samples.ts';
import { given } from '../table.fixture.ts';
import { grudgesOf, sequelsOf } from './grudges.ts';

const loyal = (seat, won, jobs = []) => ({
  userId: userAt(seat),
  side: 'ligan',
  won,
  jobs,
  golade: [],
});
const golare = (seat, won, golade = []) => ({ ...loyal(seat, won, golade), side: 'aina', golade });
const listed = (grudges) => grudges.map((grudge) => Object.values(grudge).join(' '));

test('a betrayal takes a Gola on a job that the other went on, in the last game', () => {
  const last = [
    loyal(0, false, [1, 2]),
    loyal(1, false, [1]),
    golare(2, true, [2]),
    golare(3, true),
  ];
  const { view } = given(5);
  expect(listed(grudgesOf(view, [last]))).toEqual([
    'betrayed 2 0',
    'accomplices 2 3',
    'accomplices 3 2',
  ]);
  expect(grudgesOf(view, [[], last])).toEqual([]);
});

test('a streak runs up to the last game, and a game without a result ends it', () => {
  const earlier = [
    [golare(0, true), loyal(1, false), loyal(2, false)],
    [golare(0, true), loyal(1, false)],
    [loyal(0, false), loyal(1, true), loyal(2, false)],
    [loyal(2, false)],
  ];
  expect(listed(grudgesOf(given(5).view, earlier))).toEqual([
    'golare_streak 0',
    'winning_streak 0',
    'loyal_streak 1',
    'losing_streak 1',
  ]);
});

test('someone who is not at the table, or has left it, is in no grudge', () => {
  const game = given(5);
  const earlier = [[loyal(2, false, [1]), golare(3, true, [1]), golare(9, true, [1])]];
  expect(listed(grudgesOf(game.view, earlier))).toEqual(['betrayed 3 2']);
  game.play({ type: 'leave', userId: userAt(2) });
  expect(grudgesOf(game.view, earlier)).toEqual([]);
});

describe('sequels', () => {
  // Seats 3 and 4 are Golare and win. Seat 4 golar on jobs that seat 0 goes on.
  const game = given(5).jobs('fail', 'fail');
  const running = game.view;
  const { view } = game.jobs('fail').waitFor('ended');
  const thrice = (result) => [[result], [result], [result]];

  test.each([
    [[[loyal(0, true, [1]), golare(4, false, [1])]], ['betrayed_again 4 0', 'golare_again 4']],
    [[[golare(0, true, [1]), loyal(3, false, [1])]], ['reformed 0', 'avenged 3 0']],
    [[[golare(0, true, [1]), loyal(1, false, [1])]], ['reformed 0']],
    [thrice(loyal(3, false)), ['turned 3', 'drought_ended 3']],
    [thrice(loyal(0, true)), ['dethroned 0']],
  ])('follow from both games, and only once the second is won (%#)', (earlier, expected) => {
    expect(listed(sequelsOf(view, earlier))).toEqual(expected);
    expect(sequelsOf(running, earlier)).toEqual([]);
  });
});
