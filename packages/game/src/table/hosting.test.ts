import { START, userAt } from '../samples.ts';
import { given, typesOf } from '../table.fixture.ts';
import { DAY_MS, HOUR_MS } from '../time/game-clock.ts';
import { nextDueAt } from '../time/timers.ts';

const host = { userId: userAt(0) };
const klassisk = () => given(6, { pace: 'klassisk' });

test.each(['pause', 'resume', 'cancel'])('only the host or an admin may %s', (type) => {
  const table = given();
  if (type === 'resume') table.play({ type: 'pause', ...host });
  expect(table.refusal({ type, userId: userAt(1) })).toBe('not_host');
  expect(table.refusal({ type, userId: null })).toBe('not_host');
  expect(table.refusal({ type, ...host })).toBeNull();
  expect(table.refusal({ type, userId: null, isAdmin: true })).toBeNull();
});

test('a paused game takes no moves, and neither deadlines nor stand-ins run', () => {
  const table = given(6, { standIns: 2 }).propose();
  expect(table.refusal({ type: 'resume', ...host })).toBe('not_paused');
  table.play({ type: 'pause', ...host });
  expect(table.refusal({ type: 'vote', ...table.by(1), vote: 'ja' })).toBe('paused');
  expect(table.refusal({ type: 'pause', ...host })).toBe('paused');
  expect(table.wakeAt(START + 13 * DAY_MS)).toEqual([]);
});

test('resuming gives back the game hours that were left, and keeps the votes', () => {
  const table = klassisk().propose().vote('ja', 1);
  table.wakeAt(START + HOUR_MS);
  table.play({ type: 'pause', ...host });
  table.now = START + 2 * DAY_MS + 3 * HOUR_MS;
  table.play({ type: 'resume', ...host });
  expect(table.view.phase).toMatchObject({ deadline: table.now + 5 * HOUR_MS, voted: [1] });
});

test('resuming just before a deadline gives a game hour', () => {
  const table = klassisk();
  table.wakeAt(START + 3 * HOUR_MS - 1000);
  table.play({ type: 'pause', ...host });
  table.now += HOUR_MS;
  table.play({ type: 'resume', ...host });
  expect(table.view.phase.deadline).toBe(table.now + HOUR_MS);
});

test('a game resumed at night waits for the morning', () => {
  const table = klassisk();
  table.play({ type: 'pause', ...host });
  table.now = START + 14 * HOUR_MS;
  table.play({ type: 'resume', ...host });
  expect(nextDueAt(table.state)).toBeGreaterThanOrEqual(START + DAY_MS);
  expect(table.view.phase.deadline).toBe(START + DAY_MS + 3 * HOUR_MS);
});

test('a game paused for 14 days ends with its roles shown', () => {
  const table = given();
  table.play({ type: 'pause', ...host });
  const { ending } = table.waitFor('ended').view;
  expect(ending).toMatchObject({ reason: 'pause_expired', at: START + 14 * DAY_MS, winner: null });
  expect(ending.roles).toHaveLength(6);
});

test.each([
  ['cancelled', { type: 'cancel', ...host }],
  ['abandoned', { type: 'abandon' }],
])('a %s game shows its roles but not an unrevealed job, and is over', (reason, command) => {
  const table = given().propose(5).vote('ja').act(5, 'gola');
  table.play(command);
  expect(table.waitFor('ended').view.ending).toMatchObject({
    reason,
    winner: null,
    roles: ['akta', 'hogra_hand', 'akta', 'akta', 'golare', 'golare'],
    golade: [[]],
  });
  expect(nextDueAt(table.state)).toBeNull();
  expect(table.refusal(command)).toBe('game_over');
});

test('the next person in seat order hosts, and a returning host does not take over', () => {
  const table = given();
  table.play({ type: 'leave', userId: userAt(1) });
  expect(typesOf(table.play({ type: 'leave', ...host }))).toEqual(['seat_covered', 'host_changed']);
  expect(table.view.host).toBe(2);

  table.play({ type: 'take_seat_back', ...host });
  expect(table.refusal({ type: 'pause', ...host })).toBe('not_host');
  for (const seat of [3, 4, 5, 2]) table.play({ type: 'leave', userId: userAt(seat) });
  expect(table.view.host).toBe(0);
});

test('a game ends when its last person leaves', () => {
  const table = given(4, { standIns: 3 });
  table.play({ type: 'leave', ...host });
  expect(table.waitFor('ended').view.ending).toMatchObject({ reason: 'deserted', winner: null });
});
