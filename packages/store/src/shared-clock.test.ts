import { afterAll, afterEach, beforeAll, beforeEach, expect, jest, test } from '@jest/globals';
import { openScratch, openSharedClock } from './index.ts';

const START = Date.UTC(2027, 0, 18);
const [SECOND, HOUR] = [1000, 3_600_000];

let port;
/** The time on the database's machine, and the two clocks of the process's. */
let time;
let timers;
let alarms;

beforeAll(async () => {
  port = await openScratch();
});
afterAll(() => port.close());
beforeEach(async () => {
  time = { database: START, wall: START - 15 * SECOND, monotonic: 0 };
  alarms = [];
  timers = {
    now: () => time.wall,
    monotonic: () => time.monotonic,
    after: (ms, ring) => {
      alarms.push({ ms, ring });
      return () => undefined;
    },
  };
  // The embedded database reads its time from this.
  jest.spyOn(Date, 'now').mockImplementation(() => time.database);
  await port.session.run((db) => db.exec('delete from shared_clock'));
});
afterEach(() => jest.restoreAllMocks());

/** Lets time pass on both machines, and has the clock read again. */
async function pass(ms) {
  for (const name of Object.keys(time)) time[name] += ms;
  alarms.pop().ring();
  await port.session.run(async () => undefined);
}

const work = (clock) => clock.port.call('golare_due_games', { now: 0, limit: 1, hearing: true });

test("it shows the database's time, whatever this machine's clock does", async () => {
  const clock = await openSharedClock(port, timers);
  time.wall -= HOUR;
  time.monotonic += 400;
  expect(clock.now()).toBe(START + 400);
  clock.at(START + SECOND, () => undefined);
  expect(alarms.at(-1).ms).toBe(600);
});

test("after the database's clock steps back, it runs a tenth slower until they agree", async () => {
  const clock = await openSharedClock(port, timers);
  time.database -= 3 * SECOND;
  const shown = [];
  for (let readings = 0; readings < 4; readings++) {
    await work(clock);
    await pass(10 * SECOND);
    shown.push((clock.now() - START) / SECOND);
  }
  expect(shown).toEqual([9, 18, 27, 37]);
});

test('a process that starts after a step back agrees with those that saw it', async () => {
  const first = await openSharedClock(port, timers);
  time.database -= HOUR;
  await pass(10 * SECOND);
  expect((await openSharedClock(port, timers)).now()).toBe(first.now());
});

test('it never shows an earlier time than it has shown', async () => {
  const clock = await openSharedClock(port, timers);
  time.database -= HOUR;
  time.monotonic += 10 * SECOND;
  const shown = clock.now();
  await pass(0);
  expect(clock.now()).toBe(shown);
});

test('a step back of over three hours is followed at once', async () => {
  const clock = await openSharedClock(port, timers);
  time.database -= 4 * HOUR;
  await pass(10 * SECOND);
  expect(clock.now()).toBe(time.database);
});

test('after this machine has slept, the clock is read before any other call', async () => {
  const clock = await openSharedClock(port, timers);
  time.database += HOUR;
  time.wall += HOUR;
  await clock.port.call('golare_read_lease', {});
  expect(clock.now()).toBe(START + HOUR);
});

test('an idle process reads it every five minutes, and before any work', async () => {
  const clock = await openSharedClock(port, timers);
  const lag = () => time.database - clock.now();
  await pass(10 * SECOND);
  time.database += HOUR;
  await clock.port.call('golare_read_lease', {});
  await pass(290 * SECOND);
  expect(lag()).toBe(HOUR);
  await pass(10 * SECOND);
  expect(lag()).toBe(0);

  time.database += HOUR;
  await pass(10 * SECOND);
  await work(clock);
  expect(lag()).toBe(0);
});

test("a step forward of the database's clock is told, unless it is small", async () => {
  const clock = await openSharedClock(port, timers);
  const leaps = [];
  clock.onLeap(() => leaps.push(clock.now() - START));
  for (const step of [2 * SECOND, HOUR, 0]) {
    await work(clock);
    time.database += step;
    await pass(10 * SECOND);
  }
  expect(leaps).toEqual([HOUR + 22 * SECOND]);
});
