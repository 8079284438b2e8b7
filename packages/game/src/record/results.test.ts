import { finishedGame, userAt } from '../samples.ts';
import { given } from '../table.fixture.ts';
import { publicView } from '../views/public-view.ts';
import { resultsOf } from './results.ts';

const lostGame = (game) => game.jobs('fail', 'success', 'fail', 'fail').waitFor('ended');

test('each person gets their side, their win and their jobs', () => {
  const results = resultsOf(lostGame(given(5)).view);
  expect(results.map(({ won }) => won)).toEqual([false, false, false, true, true]);
  expect(results[0]).toMatchObject({ name: 'Sara', side: 'ligan', jobs: [1, 2, 3, 4], golade: [] });
  expect(results[4]).toMatchObject({ userId: userAt(4), side: 'aina', golade: [1, 3, 4] });
});

test('a game that is running or was cancelled gives nothing', () => {
  const game = given(5).jobs('fail');
  expect(resultsOf(game.view)).toEqual([]);
  game.play({ type: 'cancel', userId: userAt(0) });
  expect(resultsOf(game.waitFor('ended').view)).toEqual([]);
});

test('a game counts from two people on, and stand-ins get no result', () => {
  const namesWith = (standIns) =>
    resultsOf(publicView(finishedGame({ seats: 4, standIns }))).map(({ name }) => name);
  expect([namesWith(3), namesWith(2)]).toEqual([[], ['Sara', 'Ali']]);
});

test('leaving dodges no loss, and what a stand-in may have done is not held against anyone', () => {
  const game = given(5).jobs('fail', 'fail', 'fail');
  game.play({ type: 'leave', userId: userAt(0) });
  expect(resultsOf(game.waitFor('ended').view)[0]).toMatchObject({ won: false, jobs: [] });
});
