import { lobbyOf, personAt, START, userAt } from '../samples.ts';
import { given, TestGame, typesOf } from '../table.fixture.ts';

const host = { userId: userAt(0) };
const cancel = { type: 'cancel', ...host };
const undo = { type: 'undo_cancel', ...host };

test.each([
  [{ pace: 'klassisk' }, 60_000],
  [{ quickRoundSeconds: 1200 }, 60_000],
  [{ quickRoundSeconds: 120 }, 10_000],
])('with %o a cancelled game keeps its roles for %i ms', (options, windowMs) => {
  const table = given(6, options);
  table.play(cancel);
  expect(table.wakeAt(START + windowMs - 1)).toEqual([]);
  expect(table.view).toMatchObject({ status: 'paused', ending: null });
  expect(table.refusal({ type: 'toggle_pick', ...table.by(0), seat: 1 })).toBe('closing');
  expect(table.refusal(cancel)).toBe('closing');
  expect(table.wakeAt(START + windowMs)).toMatchObject([{ reason: 'cancelled' }]);
});

test('the time for an undo counts from when its button could be seen and heard', () => {
  const table = given();
  table.play(cancel);
  table.delivery = { promptedAt: null, listeningSince: 0 };
  table.waitWhile(() => table.now < START + 200_000);
  table.delivery = { promptedAt: table.now, listeningSince: table.now + 30_000 };
  const { listeningSince } = table.delivery;
  expect(table.waitFor('ended').now).toBe(listeningSince + 60_000);
});

test('the host or an admin undoes a cancel once, and gets the votes and the time back', () => {
  const table = given().propose().vote('ja', 1);
  const { deadline } = table.view.phase;
  table.play(cancel);
  table.now += 40_000;
  expect(table.refusal({ ...undo, userId: userAt(1) })).toBe('not_host');
  table.play({ type: 'undo_cancel', isAdmin: true });
  expect(table.view).toMatchObject({
    status: 'running',
    phase: { deadline: deadline + 40_000, voted: [1] },
  });
  expect(table.refusal(undo)).toBe('stale');
});

test('a paused game stays paused after an undo, but not after a resume', () => {
  const table = given();
  for (const command of [{ type: 'pause', ...host }, cancel, undo]) table.play(command);
  expect(table.view).toMatchObject({ status: 'paused', closing: null });
  for (const command of [cancel, { type: 'resume', ...host }]) table.play(command);
  expect(table.view).toMatchObject({ status: 'running', closing: null });
});

test('a lobby, which has no roles to show, is cancelled at once', () => {
  expect(typesOf(new TestGame(lobbyOf(2)).play(cancel))).toEqual(['game_ended']);
});

test.each([
  ['the last leaver', { type: 'take_seat_back', userId: userAt(1) }, 1],
  ['an earlier leaver', { type: 'take_seat_back', ...host }, 0],
  ['a newcomer', { type: 'take_offered_seat', seat: 3, ...personAt(7) }, 3],
])('a deserted game is saved by %s, who then hosts', (_, arrival, seat) => {
  const table = given(4, { standIns: 2 });
  table.play({ type: 'offer_seat', seat: 3, ...host });
  for (const leaver of [0, 1]) table.play({ type: 'leave', userId: userAt(leaver) });
  for (const type of ['undo_cancel', 'resume']) {
    expect(table.refusal({ type, isAdmin: true })).toBe('closing');
  }
  table.play(arrival);
  expect(table.view).toMatchObject({ status: 'running', closing: null, host: seat });
});
