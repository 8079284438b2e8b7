import { DateTime } from 'luxon';
import { START } from '../samples.ts';
import { given } from '../table.fixture.ts';
import { gameHoursBetween, narrationHoldMs } from './game-clock.ts';

const STOCKHOLM = 'Europe/Stockholm';
const at = (time, zone = STOCKHOLM) => DateTime.fromISO(time, { zone }).toMillis();
const local = (time, zone = STOCKHOLM) => DateTime.fromMillis(time, { zone }).toFormat('dd HH:mm');
const timesOf = (table, type) => table.eventsOf(type).map(({ now }) => local(now));
const klassisk = (start = '2027-01-11T09:00') => given(6, { pace: 'klassisk', now: at(start) });

describe('klassisk', () => {
  test('keeps the day of the rules', () => {
    const table = klassisk();
    for (let attempt = 1; attempt <= 3; attempt++) {
      expect(local(table.view.phase.deadline)).toBe(`11 ${[12, 16, 18][attempt - 1]}:00`);
      table.propose().vote(attempt < 3 ? 'nej' : 'ja', 0, 1);
      table.waitOutPhase();
    }
    table.waitFor('nomination');

    expect(timesOf(table, 'vote_closed')).toEqual(['11 15:00', '11 17:00', '11 19:00']);
    expect(timesOf(table, 'actions_closed')).toEqual(['11 20:30']);
    expect(timesOf(table, 'round_revealed')).toEqual(['11 21:00']);
    expect(timesOf(table, 'round_opened')).toEqual(['12 09:00']);
    expect(table.eventsOf('slot_reached').map(({ slot, now }) => `${local(now)} ${slot}`)).toEqual([
      '11 13:00 whisper',
      '11 14:00 remark',
      '11 19:00 whisper',
      '11 20:00 remark',
    ]);
  });

  test('has actions due at 18:00 after an early approval', () => {
    expect(local(klassisk().propose().vote('ja').view.phase.deadline)).toBe('11 18:00');
  });

  test.each([
    ['03:00', '11 12:00'],
    ['09:59', '11 12:00'],
    ['10:00', '12 12:00'],
    ['23:30', '12 12:00'],
  ])('started at %s wants its first team on %s', (time, deadline) => {
    expect(local(klassisk(`2027-01-11T${time}`).view.phase.deadline)).toBe(deadline);
  });

  test("follows the group's time zone", () => {
    const timeZone = 'Asia/Kathmandu';
    const table = given(6, { pace: 'klassisk', timeZone, now: at('2027-01-11T09:30', timeZone) });
    expect(local(table.view.phase.deadline, timeZone)).toBe('11 12:00');
  });

  test.each([
    ['2027-03-26T09:00', ['27', '28', '29', '30']],
    ['2027-10-29T09:00', ['30', '31', '01', '02']],
  ])('from %s, over daylight saving, has 09:00 once a day up to round 5', (start, days) => {
    const table = klassisk(start).jobs('success', 'fail', 'success', 'fail', 'success');
    expect(timesOf(table, 'round_opened')).toEqual(days.map((day) => `${day} 09:00`));
    expect(timesOf(table, 'round_revealed').slice(1)).toEqual(days.map((day) => `${day} 21:00`));
    expect(gameHoursBetween(table.state, at(start), table.now)).toBe(60);
  });
});

describe.each([12, 48, 1200])('snabb with rounds of %i s', (quickRoundSeconds) => {
  const hour = (quickRoundSeconds * 1000) / 12;
  const hoursOf = (table, type) => table.eventsOf(type).map(({ now }) => (now - START) / hour);

  test('closes actions two game hours after approval, and winds down within one more', () => {
    const table = given(6, { quickRoundSeconds }).job('success').waitFor('nomination');
    expect(hoursOf(table, 'actions_closed')).toEqual([2]);
    expect(hoursOf(table, 'round_opened')).toEqual([3]);
    expect(table.events.slice(-7, -2).map(({ type, slot }) => slot ?? type)).toEqual([
      'whisper',
      'remark',
      'whisper',
      'remark',
      'round_revealed',
    ]);
  });

  test('scales the deadlines, and winds down after kaos too', () => {
    const table = given(6, { quickRoundSeconds }).waitFor('interlude').waitOutPhase();
    expect(hoursOf(table, 'nomination_timed_out')).toEqual([3, 7, 9]);
    expect(hoursOf(table, 'slot_reached')).toEqual([4, 5, 9.25, 9.5]);
    expect(hoursOf(table, 'round_opened')).toEqual([10]);
  });

  test('holds narration for a sixtieth of a round, and 20 s at most', () => {
    const holds = { 12: 200, 48: 800, 1200: 20_000 };
    expect(narrationHoldMs(given(6, { quickRoundSeconds }).state)).toBe(holds[quickRoundSeconds]);
  });
});
