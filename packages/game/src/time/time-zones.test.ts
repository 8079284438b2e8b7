import { expect, test } from '@jest/globals';
import { utcOffsetOf } from './time-zones.ts';

test.each([
  ['Europe/Stockholm', '2027-03-28T01:00:00Z', 60, 120],
  ['Australia/Lord_Howe', '2027-10-02T15:30:00Z', 630, 660],
  ['America/St_Johns', '2027-11-07T04:30:00Z', -150, -210],
])('%s changes its offset at %s, to the millisecond', (zone, change, before, after) => {
  const offsets = [-1, 0, -1, 0].map((ms) => utcOffsetOf(zone, Date.parse(change) + ms));
  expect(offsets).toEqual([before, after, before, after]);
});

test('two zones keep their own offsets at the same time', () => {
  const zones = ['Asia/Kathmandu', 'UTC', 'Asia/Kathmandu'];
  expect(zones.map((zone) => utcOffsetOf(zone, Date.UTC(2027, 0, 1)))).toEqual([345, 0, 345]);
});
