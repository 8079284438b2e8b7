import fc from 'fast-check';
import { isSecret } from '../model/events.ts';
import { START } from '../samples.ts';
import { given, typesOf } from '../table.fixture.ts';
import { DAY_MS, gameHourMs, gameHoursBetween, HOUR_MS } from './game-clock.ts';
import { nextDueAt } from './timers.ts';

const klassisk = (options = {}) => given(6, { pace: 'klassisk', ...options });
const hours = (count) => START + count * HOUR_MS;

function restartAt(table, now) {
  table.delivery.listeningSince = now;
  return table.wakeAt(now);
}

describe('reminders', () => {
  test('reach the people awaited once, by DM and in one group message', () => {
    const table = klassisk({ standIns: 1 }).propose().vote('ja', 0, 1, 2).waitOutPhase();
    expect(table.eventsOf('seat_reminded').map(({ seat }) => seat)).toEqual([3, 4]);
    expect(table.eventsOf('group_reminded')).toMatchObject([{ seats: [3, 4], now: hours(5) }]);
  });

  test('of a secret step go by DM alone', () => {
    const table = klassisk()
      .propose(0, 1, 5)
      .vote('ja')
      .act(0, 'sakra')
      .act(1, 'sakra')
      .act(2, 'sakra')
      .waitOutPhase();
    expect(table.eventsOf('seat_reminded')).toMatchObject([{ seat: 5, step: 'actions' }]);
    expect(table.eventsOf('group_reminded')).toEqual([]);
  });
});

describe('a deadline', () => {
  test('cannot be run early, or for another phase', () => {
    const table = klassisk();
    const tick = { type: 'tick', phase: table.view.phaseKey, ...table.delivery };
    expect(table.refusal(tick)).toBe('not_due');
    table.now = hours(3);
    expect(table.refusal({ ...tick, phase: 'r1a2:nomination' })).toBe('stale');
  });

  test('waits for its buttons, and then for half a game hour', () => {
    const table = klassisk();
    table.delivery.promptedAt = null;
    table.waitWhile(() => table.now < hours(5));
    expect(table.view.attempt).toBe(1);

    table.delivery.promptedAt = hours(5.25);
    expect(table.waitOutPhase().now).toBe(hours(5.75));
  });

  test('stands after a restart that left half a game hour', () => {
    const table = klassisk();
    restartAt(table, hours(2.5));
    expect(table.waitOutPhase().now).toBe(hours(3));
  });
});

describe('after downtime', () => {
  test('across three deadlines, the same Capo is asked again and old slots are dropped', () => {
    const table = klassisk();
    expect(restartAt(table, hours(9.5))).toEqual([
      { type: 'deadline_moved', cause: 'downtime', deadline: hours(10.5) },
    ]);
    expect(table.view).toMatchObject({ attempt: 1, score: { aina: 0 } });
  });

  test('every later attempt still gets a game hour, and none ends at night', () => {
    const table = klassisk();
    restartAt(table, hours(10.5));
    table.waitFor('interlude');
    expect(table.eventsOf('nomination_timed_out').map(({ now }) => now)).toEqual(
      [11.5, 24.5, 25.5].map(hours),
    );
  });

  test('across 09:00, the round opens on that day', () => {
    const table = klassisk().job('success');
    expect(typesOf(restartAt(table, hours(25)))).toEqual(['round_opened', 'nomination_opened']);
    expect(table.view.phase.deadline).toBe(hours(27));
  });

  test('of three days, the reveal comes alone and the next round follows it', () => {
    const table = klassisk().propose().vote('ja').waitFor('reveal');
    expect(typesOf(restartAt(table, START + 3 * DAY_MS))).toEqual(['round_revealed']);
    expect(table.waitOutPhase().view).toMatchObject({ round: 2, score: { ligan: 1, aina: 0 } });
    expect(table.view.phase.deadline).toBe(START + 3 * DAY_MS + 3 * HOUR_MS);
  });
});

const ENDS_A_WAIT = ['nomination_timed_out', 'vote_closed', 'actions_closed', 'game_ended'];
const ENDS_A_PHASE = [...ENDS_A_WAIT, 'round_opened', 'round_revealed'];

test('whatever the outages, a deadline fires only after a fair window, and time moves on', () => {
  const setups = fc.constantFrom({ pace: 'klassisk' }, { quickRoundSeconds: 12 }, {});
  const outage = fc.record({
    down: fc.nat(400),
    deliveryDelay: fc.nat(30),
    isPlayed: fc.boolean(),
  });
  let deadlines = 0;

  const property = fc.property(setups, fc.array(outage, { size: 'medium' }), (setup, outages) => {
    const table = given(6, setup);
    const tenth = gameHourMs(table.state) / 10;
    for (const { down, deliveryDelay, isPlayed } of outages) {
      // A stand-in would end steps by answering, which is no deadline.
      if (table.view.status === 'ended' || table.eventsOf('seat_covered').length > 0) break;
      if (isPlayed && table.view.phase.step === 'nomination') table.propose().vote('ja', 0, 1);
      const caughtUp = restartAt(table, table.now + down * tenth).filter((e) => !isSecret(e));
      expect(typesOf(caughtUp).filter((type) => ENDS_A_WAIT.includes(type))).toEqual([]);
      expect(caughtUp.filter(({ type }) => ENDS_A_PHASE.includes(type)).length).toBeLessThan(2);
      expect(nextDueAt(table.state) ?? Number.POSITIVE_INFINITY).toBeGreaterThan(table.now);

      if (['reveal', 'interlude', 'ended'].includes(table.view.phase.step)) continue;
      const promptedAt = table.now + deliveryDelay * tenth;
      table.delivery.promptedAt = promptedAt;
      table.waitOutPhase();
      expect(gameHoursBetween(table.state, promptedAt, table.now)).toBeGreaterThanOrEqual(0.5);
      deadlines++;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40, endOnFailure: true });
  expect(deadlines).toBeGreaterThan(100);
});
