import { given } from '../table.fixture.ts';

test.each([
  [4, 2, true],
  [3, 3, false],
  [2, 1, true],
  [2, 0, true],
  [1, 0, false],
  [0, 0, false],
])('given %i JA and %i NEJ of six at the close, approved is %s', (ja, nej, approved) => {
  const table = given().propose();
  for (let seat = 0; seat < ja + nej; seat++) table.vote(seat < ja ? 'ja' : 'nej', seat);
  if (ja + nej < 6) table.waitOutPhase();
  expect(table.eventsOf('vote_closed')).toMatchObject([{ approved }]);
  expect(table.view.phase.step).toBe(approved ? 'actions' : 'nomination');
});

test('a vote can be changed until the close, and only then shows', () => {
  const table = given(4).propose().vote('nej', 2).vote('ja', 2);
  expect(table.eventsOf('vote_cast').map(({ changed }) => changed)).toEqual([false, true]);
  expect(table.view).toMatchObject({ phase: { voted: [2] }, awaited: [0, 1, 3] });
  expect(JSON.stringify([table.view, table.events])).not.toMatch(/"(ja|nej)"/);

  table.vote('ja', 0, 1).vote('nej', 3);
  expect(table.view.rounds[0].attempts[0].votes).toEqual(['ja', 'ja', 'ja', 'nej']);
});

test('a double tap, and a tap on the last ballot, change nothing', () => {
  const table = given().propose().vote('nej', 0);
  const tap = { type: 'vote', ...table.by(0), vote: 'nej' };
  expect(table.refusal(tap)).toBe('already_done');
  table.vote('nej', 1, 2, 3, 4, 5).propose();
  expect(table.refusal(tap)).toBe('stale');
});

test.each(['vote', 'deadline'])('the last vote racing the deadline closes once: %s', (winner) => {
  const table = given().propose().vote('ja', 0, 1, 2, 3, 4);
  const lastVote = { type: 'vote', ...table.by(5), vote: 'ja' };
  const tick = { type: 'tick', phase: table.view.phaseKey, ...table.delivery };
  if (winner === 'vote') table.play(lastVote);
  else table.waitOutPhase();
  expect([table.refusal(lastVote), table.refusal(tick)]).toEqual(['stale', 'stale']);
  expect(table.eventsOf('vote_closed')).toHaveLength(1);
});
