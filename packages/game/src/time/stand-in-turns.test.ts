import fc from 'fast-check';
import { gameStateSchema } from '../model/state.ts';
import { START, seededRandom } from '../samples.ts';
import { given, TestGame } from '../table.fixture.ts';
import { redealt } from '../views/secrets.fixture.ts';
import { HOUR_MS } from './game-clock.ts';

const ballot = (seats) => given(seats, { standIns: seats - 1, pace: 'klassisk' }).propose();

/** When the group hears from each stand-in during a vote. */
function timesHeard(table) {
  table.waitOutPhase();
  const events = [...table.eventsOf('vote_cast'), ...table.eventsOf('investigation_asked')];
  return events.map(({ type, seat, now }) => ({ type, seat, now }));
}

test("stand-ins' delays do not depend on their roles", () => {
  const property = fc.property(fc.integer({ min: 4, max: 10 }), fc.nat(), (seats, seed) => {
    const { state } = given(seats, { standIns: seats - 1 });
    const swapped = redealt(state, { fixed: [], golare: [] }, seededRandom(seed));
    const [first, second] = [state, swapped].map((start) => {
      const table = new TestGame(start);
      table.random = seededRandom(seed);
      return timesHeard(table.propose());
    });
    expect(first).toHaveLength(seats - 1);
    expect(second).toEqual(first);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('stand-ins answer within minutes, each in its own time', () => {
  const delays = timesHeard(ballot(10)).map(({ now }) => now - START);
  expect(new Set(delays).size).toBe(9);
  expect(Math.min(...delays)).toBeGreaterThan(0);
  expect(Math.max(...delays)).toBeLessThan(HOUR_MS / 4);
});

test('stand-ins survive a restart', () => {
  const table = new TestGame(gameStateSchema.parse(JSON.parse(JSON.stringify(ballot(4).state))));
  table.delivery.listeningSince = START + 30 * HOUR_MS;
  table.wakeAt(table.delivery.listeningSince);
  expect(table.view).toMatchObject({ phase: { voted: [1, 2, 3] }, awaited: [0] });
});
