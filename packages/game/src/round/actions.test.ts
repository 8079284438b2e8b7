import { isSecret } from '../model/events.ts';
import { given } from '../table.fixture.ts';

const onJob = (...team) =>
  given()
    .propose(...team)
    .vote('ja');

test('only the team acts, once each, on the current job', () => {
  const table = onJob(0, 5).act(0, 'sakra');
  const gola = (seat) => ({ type: 'act', ...table.by(seat), choice: 'gola' });
  expect(table.refusal(gola(0))).toBe('already_done');
  expect(table.refusal(gola(4))).toBe('not_on_team');
  expect(table.refusal({ ...gola(5), round: 2 })).toBe('stale');
  expect(table.waitOutPhase().refusal(gola(5))).toBe('stale');
});

test('the step stays open, and looks the same, after everybody has answered', () => {
  const table = onJob(0, 5);
  const before = table.view;
  expect(table.act(0, 'sakra').act(5, 'gola').view).toEqual(before);
  expect(before).toMatchObject({ phase: { step: 'actions' }, awaited: [] });
});

test('no answer is Säkra, and the group sees what it would have seen anyway', () => {
  const seen = (table) => [
    table.waitFor('interlude').view,
    table.events.filter((e) => !isSecret(e)),
  ];
  const silent = onJob(0, 5);
  expect(seen(silent)).toEqual(seen(onJob(0, 5).act(0, 'sakra').act(5, 'sakra')));
  expect(silent.view.rounds[0].outcome).toBe('success');
});

test("a loyal player's Gola gets a Golare's reply, and counts as Säkra", () => {
  const table = onJob(0, 1).act(0, 'gola').act(1, 'gola').waitFor('interlude');
  expect(table.eventsOf('action_recorded')).toMatchObject([{ choice: 'gola' }, { choice: 'gola' }]);
  expect(table.eventsOf('round_revealed')).toMatchObject([{ outcome: 'success', golaCount: 0 }]);
});
