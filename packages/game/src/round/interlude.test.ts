import { seededRandom } from '../random.ts';
import { given, typesOf } from '../table.fixture.ts';
import { HOUR_MS, MINUTE_MS } from '../time/game-clock.ts';
import { foreseeRound } from './interlude.ts';

function atNight(options = {}) {
  const table = given(6, { pace: 'klassisk', ...options }).job('success');
  return { table, morning: table.state.phase.deadline };
}

function outcomeOf(table) {
  table.waitFor('nomination');
  return [
    table.eventsOf('round_approaching').length,
    table.eventsOf('round_opened').at(-1).prepared,
  ];
}

test('a round is prepared once, at a time in its last hour that differs between games', () => {
  const leads = Array.from({ length: 20 }, (_, index) => {
    const { table, morning } = atNight({ id: `game${index}` });
    expect(outcomeOf(table)).toEqual([1, true]);
    expect(table.now).toBe(morning);
    return (morning - table.eventsOf('round_approaching')[0].now) / MINUTE_MS;
  });
  expect(leads.filter((minutes) => minutes < 5 || minutes > 60)).toEqual([]);
  expect(Math.max(...leads) - Math.min(...leads)).toBeGreaterThan(30);
});

test('a snabb round is not prepared', () => {
  expect(outcomeOf(atNight({ pace: 'snabb' }).table)).toEqual([0, undefined]);
});

test('nor is one that Klar opens in the evening', () => {
  expect(outcomeOf(atNight().table.ready())).toEqual([0, undefined]);
});

test('a Klar after the preparation makes use of it', () => {
  const { table, morning } = atNight();
  table.wakeAt(morning - 2 * MINUTE_MS);
  expect(outcomeOf(table.ready())).toEqual([1, true]);
  expect(table.now).toBeLessThan(morning);
});

test('after downtime until the morning, the round opens unprepared', () => {
  const { table, morning } = atNight();
  expect(typesOf(table.wakeAt(morning))).toContain('round_opened');
  expect(outcomeOf(table)).toEqual([0, undefined]);
});

test.each([
  ['before', 3 * HOUR_MS],
  ['after', 2 * MINUTE_MS],
])('with a pause of a day from %s the preparation, it happens once', (_, leftMs) => {
  const { table, morning } = atNight();
  table.wakeAt(morning - leftMs);
  table.play({ type: 'pause', isAdmin: true });
  expect(table.wakeAt(morning + 20 * HOUR_MS)).toEqual([]);
  table.play({ type: 'resume', isAdmin: true });
  expect(outcomeOf(table)).toEqual([1, true]);
  expect(table.now).toBe(morning + 24 * HOUR_MS);
});

test('only the round that a game waits for is foreseen, as it then opens', () => {
  const { table, morning } = atNight();
  const foresee = (round) => foreseeRound(table.state, round, seededRandom(1));
  expect(foresee(3)).toBeNull();
  const foreseen = foresee(2);
  expect(foreseen).toEqual({ state: table.waitFor('nomination').state, at: morning });
  expect(foresee(2)).toBeNull();
});
