import { expect, test } from '@jest/globals';
import { DateTime } from 'luxon';
import { gameHoursBetween, HOUR_MS, wakingStartOf } from './game-clock.ts';

test.each([
  ['Europe/Stockholm', '2027-03-28'],
  ['Europe/Stockholm', '2027-10-31'],
  ['America/Santiago', '2027-04-04'],
  ['Australia/Lord_Howe', '2027-10-03'],
  ['Asia/Kathmandu', '2027-01-01'],
])('mornings and game hours follow the calendar of %s around %s', (timeZone, date) => {
  const clock = { pace: 'klassisk', timeZone, dayPreset: 'daytime' };
  for (let hours = -48; hours < 48; hours++) {
    const at = Date.parse(date) + hours * HOUR_MS;
    const local = DateTime.fromMillis(at, { zone: timeZone });
    const [today, tomorrow] = [0, 1].map((days) =>
      local.plus({ days }).set({ hour: 9, minute: 0 }).toMillis(),
    );
    expect([wakingStartOf(clock, at), wakingStartOf(clock, at, 1)]).toEqual([today, tomorrow]);
    const played = Math.min(Math.max((at - today) / HOUR_MS, 0), 12);
    expect(gameHoursBetween(clock, at, tomorrow)).toBe(12 - played);
  }
});
