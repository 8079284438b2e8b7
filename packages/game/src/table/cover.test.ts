import { userAt } from '../samples.ts';
import { given, typesOf } from '../table.fixture.ts';
import { dueCommand } from '../time/due-command.ts';
import { nextDueAt } from '../time/timers.ts';
import { recipientOf } from './seats.ts';

const leyla = { userId: userAt(5) };

/** Everybody but Leyla votes, and the deadline passes. */
const missVote = (table) =>
  table.waitFor('nomination').propose().vote('ja', 0, 1, 2, 3, 4).waitOutPhase();

test.each([
  ['left', { type: 'leave', ...leyla }],
  ['blocked', { type: 'player_lost', ...leyla, reason: 'blocked' }],
  ['left_group', { type: 'player_lost', ...leyla, reason: 'left_group' }],
])('a stand-in votes for someone who has %s, who can neither act nor hear', (reason, command) => {
  const table = given().propose();
  expect(table.play(command)).toEqual([{ type: 'seat_covered', seat: 5, ...leyla, reason }]);
  expect(table.refusal({ type: 'vote', ...table.by(5), vote: 'ja' })).toBe('seat_covered');
  expect(recipientOf(table.state, 5)).toBeNull();
  table.wakeAt(nextDueAt(table.state));
  expect(table.view.phase.voted).toEqual([5]);
});

test('the second missed deadline in a row warns, and the third covers', () => {
  const table = missVote(given());
  expect(table.eventsOf('absence_warned')).toEqual([]);
  missVote(table);
  expect(table.eventsOf('absence_warned')).toMatchObject([{ seat: 5, secret: true }]);
  expect(table.view.seats[5].standIn).toBe(false);
  missVote(table);
  expect(table.eventsOf('seat_covered')).toMatchObject([{ seat: 5, reason: 'missed_deadlines' }]);
});

test('a vote starts the count again, and unanswered secret actions never count', () => {
  const table = missVote(missVote(given()));
  table.waitFor('nomination').propose(5).vote('ja').waitFor('reveal');
  expect(table.state.seats.map(({ missed }) => missed)).toEqual([0, 0, 0, 0, 0, 0]);
});

test('a game ends when its only person has missed three deadlines', () => {
  const table = given(4, { standIns: 3 }).waitFor('ended');
  expect(table.view.ending.reason).toBe('deserted');
});

test('taking the seat back repeats the role, and stops the stand-in', () => {
  const table = given().propose();
  table.play({ type: 'leave', ...leyla });
  expect(table.play({ type: 'take_seat_back', ...leyla })).toMatchObject([
    { type: 'seat_reclaimed', seat: 5 },
    { type: 'role_dealt', seat: 5, role: 'golare', fellowGolare: [4] },
  ]);
  expect(table.refusal({ type: 'take_seat_back', ...leyla })).toBe('not_covered');
  expect(table.refusal({ type: 'take_seat_back', userId: 999 })).toBe('not_seated');
  expect(table.waitOutPhase().eventsOf('vote_cast')).toEqual([]);
});

test('unblocking gives the seat back only if blocking lost it', () => {
  const table = given();
  table.play({ type: 'player_lost', ...leyla, reason: 'blocked' });
  expect(typesOf(table.play({ type: 'player_unblocked', ...leyla }))).toContain('role_dealt');
  table.play({ type: 'leave', ...leyla });
  expect(table.refusal({ type: 'player_unblocked', ...leyla })).toBe('seat_covered');
});

describe('a player and their stand-in acting at once', () => {
  function race() {
    const table = given().propose(5).vote('ja');
    table.play({ type: 'watch', ...table.by(5), target: 0 });
    table.play({ type: 'leave', ...leyla });
    table.now = nextDueAt(table.state);
    const { now, random, delivery } = table;
    const standIns = dueCommand(table.state, { now, random, ...delivery });
    expect(standIns).toMatchObject({ type: 'act', actor: { standIn: 5 } });
    return { table, standIns, players: { type: 'act', ...table.by(5), choice: 'sakra' } };
  }

  test("give the player's move if the player is first", () => {
    const { table, standIns, players } = race();
    table.play({ type: 'take_seat_back', ...leyla });
    expect(table.refusal(standIns)).toBe('not_stand_in');
    table.play(players);
    expect(table.eventsOf('action_recorded')).toHaveLength(1);
  });

  test("give the stand-in's move if the stand-in is first", () => {
    const { table, standIns, players } = race();
    table.play(standIns);
    table.play({ type: 'take_seat_back', ...leyla });
    expect(table.refusal(players)).toBe('already_done');
  });
});
