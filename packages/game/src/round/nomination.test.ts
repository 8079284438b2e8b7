import { given, typesOf } from '../table.fixture.ts';

const toggle = (table, seat) => ({ type: 'toggle_pick', ...table.by(0), seat });
const confirm = (table) => ({ type: 'confirm_team', ...table.by(0) });

test('the Capo toggles seats, their own too, and confirms', () => {
  const table = given(5);
  for (const seat of [3, 2, 3, 0, 4]) table.play(toggle(table, seat));
  expect(table.view.phase.picked).toEqual([0, 2, 4]);
  expect(table.play(confirm(table))).toMatchObject([{ type: 'vote_opened', team: [0, 2, 4] }]);
  expect(table.refusal(confirm(table))).toBe('stale');
});

test('a team of the wrong size is refused with the right one', () => {
  const table = given(5);
  table.play(toggle(table, 1));
  expect(table.ask(confirm(table)).refusal).toEqual({ code: 'wrong_pick_count', limit: 3 });
  for (const seat of [2, 4]) table.play(toggle(table, seat));
  expect(table.ask(toggle(table, 3)).refusal).toEqual({ code: 'too_many_picks', limit: 3 });
});

test.each([
  ['not_capo', { actor: { userId: 102 } }],
  ['not_seated', { actor: { userId: 999 } }],
  ['not_stand_in', { actor: { standIn: 0 } }],
  ['stale', { attempt: 2 }],
  ['stale', { round: 2 }],
  ['invalid_target', { team: [1, 1] }],
  ['invalid_target', { team: [1, 6] }],
  ['invalid_target', { team: [1, 0.5] }],
])('a proposal is refused with %s: %j', (code, change) => {
  const table = given();
  expect(table.refusal({ type: 'propose_team', ...table.by(0), team: [0, 1], ...change })).toBe(
    code,
  );
});

test("a Capo's time-out is a failed attempt, even with a full team unconfirmed", () => {
  const table = given(5);
  for (const seat of [0, 1, 2]) table.play(toggle(table, seat));
  table.waitOutPhase();
  expect(typesOf(table.events.slice(-2))).toEqual(['nomination_timed_out', 'nomination_opened']);
  expect(table.view).toMatchObject({ attempt: 2, capo: 1, phase: { picked: [] } });
});

test("the Capo's job passes along the seats after every attempt, across rounds", () => {
  const table = given(4).propose().vote('nej').job('success');
  table.waitFor('nomination').waitOutPhase().job('fail').waitFor('nomination');
  expect(table.eventsOf('nomination_opened').map(({ capo }) => capo)).toEqual([1, 2, 3, 0]);
});
