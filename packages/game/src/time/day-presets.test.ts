import fc from 'fast-check';
import { DateTime } from 'luxon';
import { NEWEST_RULES } from '../editions/rules-of.ts';
import { chooseMove } from '../policy/careful.ts';
import { commandFor } from '../policy/move.ts';
import { lobbyOf, seededRandom, userAt } from '../samples.ts';
import { given, TestGame } from '../table.fixture.ts';
import { seatView } from '../views/seat-view.ts';
import { clockTimesOf } from './clock-times.ts';
import { gameHourOf, gameHoursBetween, MINUTE_MS } from './game-clock.ts';
import { nextDueAt } from './timers.ts';

const zone = 'Europe/Stockholm';
const at = (time) => DateTime.fromISO(time, { zone }).toMillis();
const local = (time, format = 'dd HH:mm') => DateTime.fromMillis(time, { zone }).toFormat(format);
const timesOf = (table, type, format) => table.eventsOf(type).map(({ now }) => local(now, format));
const started = (dayPreset, start = '2027-01-11T08:00') =>
  given(6, { pace: 'klassisk', dayPreset, now: at(start) });
const FIVE_ROUNDS = ['success', 'fail', 'success', 'fail', 'success'];

describe.each(['daytime', 'evening'])('the %s preset', (preset) => {
  const told = clockTimesOf(NEWEST_RULES, preset);
  const clockTimes = (table, type) => timesOf(table, type, 'HH:mm');

  test('keeps the times that players are told', () => {
    const idle = started(preset).waitFor('interlude').waitOutPhase();
    expect(clockTimes(idle, 'nomination_timed_out')).toEqual(told.teamDue);
    expect(clockTimes(idle, 'round_opened')).toEqual([told.from]);
    for (const kind of ['whisper', 'remark']) {
      const reached = idle.eventsOf('slot_reached').filter(({ slot }) => slot === kind);
      expect(reached.map(({ now }) => local(now, 'HH:mm'))).toEqual(told.slots[kind]);
    }

    const split = started(preset);
    for (const vote of ['nej', 'nej', 'ja']) split.propose().vote(vote, 0, 1).waitOutPhase();
    expect(clockTimes(split, 'vote_closed')).toEqual(told.voteCloses);
    expect(split.view.phase.deadline - split.now).toBe(told.leastActionMinutes * MINUTE_MS);

    const quick = started(preset).jobs('success', 'success', 'success');
    expect(clockTimes(quick, 'actions_closed')).toEqual(Array(3).fill(told.actionsDue));
    expect(clockTimes(quick, 'round_revealed')).toEqual(Array(3).fill(told.until));
    expect(quick.view.phase.deadline).toBe(
      at(`2027-01-14T${told.from}`) + told.lastChanceMinutes * MINUTE_MS,
    );
  });
});

describe('the slow preset', () => {
  test('gives each step an evening, and reveals the job a quarter of an hour after the last', () => {
    const table = started('slow', '2027-01-11T19:00').waitOutPhase();
    table.wakeAt(at('2027-01-13T19:00'));
    table.propose().vote('ja', 0, 1).waitFor('nomination');

    expect(timesOf(table, 'nomination_timed_out')).toEqual(['12 22:00']);
    expect(timesOf(table, 'vote_closed')).toEqual(['14 22:00']);
    expect(timesOf(table, 'actions_closed')).toEqual(['15 22:00']);
    expect(timesOf(table, 'round_revealed')).toEqual(['15 22:15']);
    expect(timesOf(table, 'round_opened')).toEqual(['16 18:00']);
    expect(timesOf(table, 'slot_reached')).toEqual([
      '12 22:00',
      '13 19:00',
      '14 20:00',
      '14 21:00',
    ]);
  });

  test("has all of Guzman's slots in a round of one evening too", () => {
    const table = started('slow').job('success');
    expect(local(table.now)).toBe('11 22:15');
    expect(table.eventsOf('slot_reached')).toHaveLength(4);
  });

  test('gives Sista Chansen an evening', () => {
    const table = started('slow').jobs('success', 'success', 'success');
    expect([table.now, table.view.phase.deadline].map((time) => local(time))).toEqual([
      '13 22:15',
      '14 22:00',
    ]);
  });
});

test.each([
  ['daytime', 16, 4],
  ['evening', 12, 0],
  ['slow', 4, 0],
])('on the %s preset, a day and a morning are %i game hours', (preset, hours, byLunch) => {
  const { state } = started(preset);
  expect(gameHoursBetween(state, at('2027-01-11T08:00'), at('2027-01-12T13:00'))).toBe(hours);
  expect(gameHourOf(state, 1, at('2027-01-11T13:00'))).toBe(byLunch);
});

test.each([
  ['evening', '2027-03-26T12:00', '17:00', '23:00'],
  ['evening', '2027-10-29T12:00', '17:00', '23:00'],
  ['slow', '2027-03-26T12:00', '18:00', '22:15'],
  ['slow', '2027-10-29T12:00', '18:00', '22:15'],
])('the %s preset holds over daylight saving from %s', (preset, start, opens, reveals) => {
  const table = started(preset, start).jobs(...FIVE_ROUNDS);
  expect(timesOf(table, 'round_opened', 'HH:mm')).toEqual(Array(4).fill(opens));
  expect(timesOf(table, 'round_revealed', 'HH:mm')).toEqual(Array(5).fill(reveals));
  expect(new Set(timesOf(table, 'round_revealed', 'dd')).size).toBe(5);
});

/** Plays a game in which seat 0 looks in only at these times, and gives the steps that it missed. */
function stepsMissed(dayPreset, looksIn, { seed, startMinute }) {
  const random = seededRandom(seed);
  const now = at('2027-03-25T00:00') + startMinute * MINUTE_MS;
  const table = new TestGame(lobbyOf(6, { pace: 'klassisk', dayPreset, now }), now);
  table.random = random;
  table.play({ type: 'start', userId: userAt(0) });
  const missed = [];
  const isOver = () => table.state.phase.step === 'ended';
  while (!isOver()) {
    for (const seat of table.state.seats.keys()) {
      const isHere = seat === 0 ? looksIn(local(table.now, 'HH:mm')) : random() < 0.1;
      if (isHere) moveAsSeat(table, seat, random);
    }
    const { phaseKey, owes, sideActions } = seatView(table.state, 0);
    table.wakeAt(Math.min(nextDueAt(table.state) ?? 0, nextQuarter(table.now)));
    const wasWanted = owes !== null || sideActions.watch.refusal === null;
    if (wasWanted && table.view.phaseKey !== phaseKey) missed.push(phaseKey);
  }
  return missed;
}

function moveAsSeat(table, seat, random) {
  while (!table.state.seats[seat].standIn && table.view.status === 'running') {
    const view = seatView(table.state, seat);
    const move = chooseMove(view, random);
    if (!move) return;
    table.play(commandFor(move, { userId: userAt(seat) }, view));
  }
}

function nextQuarter(now) {
  return now + 15 * MINUTE_MS - (now % (15 * MINUTE_MS));
}

describe('a player with little time', () => {
  const games = fc.sample(fc.record({ seed: fc.nat(), startMinute: fc.nat(1439) }), {
    seed: 1,
    numRuns: 6,
  });
  const missesOn = (preset, looksIn) => games.flatMap((game) => stepsMissed(preset, looksIn, game));
  const afterWork = (time) => time > '17:00' && time <= '23:00';

  test('who is away until 17:00 misses nothing on evenings, and much by day', () => {
    expect(missesOn('evening', afterWork)).toEqual([]);
    expect(missesOn('daytime', afterWork).length).toBeGreaterThan(games.length);
  });

  test('who looks in once a day, at 20:00, misses nothing on the slow day', () => {
    expect(missesOn('slow', (time) => time === '20:00')).toEqual([]);
  });
});
