import { START, userAt } from '../samples.ts';
import { given, typesOf } from '../table.fixture.ts';
import { DAY_MS, HOUR_MS } from './game-clock.ts';
import { mustHearUntil } from './timers.ts';

const host = { userId: userAt(0) };

/** A klassisk game whose ballot has one vote and five hours left, held since 10:00. */
function heldBallot(reason = 'muted', options = {}) {
  const table = given(6, { pace: 'klassisk', ...options })
    .propose()
    .vote('ja', 1);
  table.wakeAt(START + HOUR_MS);
  table.play({ type: 'hold', reason, since: table.now });
  return table;
}

test('neither deadlines, reminders nor stand-ins run in a held game', () => {
  const table = given(6, { standIns: 2 }).propose();
  table.play({ type: 'hold', reason: 'muted', since: START });
  expect(table.wakeAt(START + 13 * DAY_MS)).toEqual([]);
});

test('a release gives back the hours that were left, and keeps the votes', () => {
  const table = heldBallot();
  table.now = START + 2 * DAY_MS + 3 * HOUR_MS;
  table.play({ type: 'release' });
  expect(table.view.hold).toBeNull();
  expect(table.view.phase).toMatchObject({ deadline: table.now + 5 * HOUR_MS, voted: [1] });
});

test('a short hold just before a deadline gives a game hour, unlike a short pause', () => {
  const table = given(6, { pace: 'klassisk' });
  table.wakeAt(START + 3 * HOUR_MS - 1000);
  table.play({ type: 'hold', reason: 'unheard', since: table.now });
  table.now += 60_000;
  table.play({ type: 'release' });
  expect(table.view.phase.deadline).toBe(table.now + HOUR_MS);
});

test('moves count during a hold, and a step that they open loses no time', () => {
  const free = given(6, { pace: 'klassisk' }).propose();
  free.wakeAt(START + HOUR_MS);
  const hoursOfNextStep = free.vote('nej').view.phase.deadline - free.now;

  const table = heldBallot();
  table.now += 3 * DAY_MS;
  table.vote('nej').play({ type: 'release' });
  expect(table.state.attempt).toBe(2);
  expect(table.view.phase.deadline - table.now).toBe(hoursOfNextStep);
});

test('a hold ends the game after 14 days, however its reason changes, and needs no proof', () => {
  const table = heldBallot();
  const end = table.now + 14 * DAY_MS;
  table.now += 5 * DAY_MS;
  table.play({ type: 'hold', reason: 'unheard', since: table.now });
  expect(mustHearUntil(table.state)).toBeNull();
  expect(table.wakeAt(end - 1)).toEqual([]);
  table.wakeAt(end);
  expect(table.state.phase).toMatchObject({ step: 'ended', reason: 'pause_expired' });
});

test("the host's pause takes a hold's place, and nobody else's does", () => {
  const table = heldBallot();
  table.now += DAY_MS;
  expect(table.refusal({ type: 'pause', userId: userAt(1) })).toBe('not_host');
  table.play({ type: 'pause', ...host });
  table.now += DAY_MS;
  table.play({ type: 'resume', ...host });
  expect(table.view).toMatchObject({ hold: null, phase: { deadline: table.now + 5 * HOUR_MS } });
});

test('a cancel waits for the release, since its undo could not be seen, and costs no time', () => {
  const table = heldBallot();
  table.now += DAY_MS;
  table.play({ type: 'cancel', ...host });
  expect(table.wakeAt(table.now + DAY_MS)).toEqual([]);
  table.play({ type: 'undo_cancel', ...host });
  table.now += DAY_MS;
  table.play({ type: 'release' });
  expect(table.view.phase.deadline).toBe(table.now + 5 * HOUR_MS);
});

describe('under a new bot', () => {
  test('a cancel ends the game in its usual minute', () => {
    const table = heldBallot('new_bot');
    table.play({ type: 'cancel', ...host });
    expect(table.wakeAt(table.now + 60_000)).toMatchObject([{ reason: 'cancelled' }]);
  });

  test('nobody moves until the last person has started it', () => {
    const table = heldBallot('new_bot', { standIns: 2 });
    for (const seat of [0, 1, 2]) table.play({ type: 'player_unblocked', userId: userAt(seat) });
    expect(table.view.hold.awaited).toEqual([3]);
    expect(table.refusal({ type: 'vote', ...table.by(0), vote: 'ja' })).toBe('new_bot');
    const events = table.play({ type: 'player_unblocked', userId: userAt(3) });
    expect(typesOf(events)).toEqual(['player_reached', 'game_released']);
  });

  test('the host alone may go on without those who are late', () => {
    const table = heldBallot('new_bot');
    expect(table.refusal({ type: 'resume', userId: userAt(1) })).toBe('not_host');
    expect(typesOf(table.play({ type: 'resume', ...host }))).toEqual(['game_released']);
  });
});
