import { expect, jest, test } from '@jest/globals';
import { createBreaker } from './breaker.ts';
import type { ServiceFailure } from './failure.ts';

const MINUTE = 60_000;

function setUp() {
  const clock = { now: 0 };
  const log = { info: jest.fn(), warn: jest.fn() };
  return { clock, log, breaker: createBreaker({ now: () => clock.now, log }) };
}

test.each<[ServiceFailure, number, number, boolean, string]>([
  ['timeout', 3, 1, true, 'OPENAI_BASE_URL'],
  ['outage', 3, 1, true, 'OPENAI_BASE_URL'],
  ['quota', 1, 15, true, 'add credit'],
  ['bad_key', 1, 15, true, 'OPENAI_API_KEY'],
  ['retired', 1, 60, false, 'OPENAI_MODEL'],
  ['bad_request', 3, 15, false, 'structured output'],
])('%s, %i in a row, pauses calls for %i min', (failure, times, minutes, pausesAll, remedy) => {
  const { clock, log, breaker } = setUp();
  for (let n = 0; n < times; n++) {
    expect(breaker.isOpen('a')).toBe(false);
    breaker.failed('a', failure);
  }
  expect(log.warn.mock.calls).toEqual([[expect.anything(), expect.stringContaining(remedy)]]);
  clock.now = minutes * MINUTE - 1;
  expect([breaker.isOpen('a'), breaker.isOpen('b')]).toEqual([true, pausesAll]);
  clock.now += 1;
  expect(breaker.isOpen('a')).toBe(false);
});

test.each<[string, string, boolean, number, number]>([
  ['a success ends a streak', 'fail fail ok fail fail', false, 0, 0],
  ['a late success does not end a pause', 'fail fail fail ok', true, 1, 0],
  ['one failure after a pause reopens it quietly', 'fail fail fail wait fail', true, 1, 0],
  ['a recovery is logged once', 'fail fail fail wait ok ok fail', false, 1, 1],
  ['a new outage is logged anew', 'fail fail fail wait ok fail fail fail', true, 2, 1],
])('%s', (_, steps, isOpen, warnings, recoveries) => {
  const { clock, log, breaker } = setUp();
  for (const step of steps.split(' ')) {
    if (step === 'fail') breaker.failed('a', 'outage');
    else if (step === 'ok') breaker.succeeded('a');
    else clock.now += MINUTE;
  }
  expect(breaker.isOpen('a')).toBe(isOpen);
  expect(log.warn).toHaveBeenCalledTimes(warnings);
  expect(log.info).toHaveBeenCalledTimes(recoveries);
});
