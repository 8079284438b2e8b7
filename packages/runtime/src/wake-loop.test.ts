import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { createJumpingClock } from './clock.ts';
import { startWakeLoop } from './wake-loop.ts';

let clock;
beforeEach(() => {
  jest.useFakeTimers();
  clock = createJumpingClock({ start: 0, frozen: true });
});
afterEach(() => jest.useRealTimers());

test('wakes that come during a run make one more run, never two at once', async () => {
  const step = jest.fn(() => new Promise((resolve) => setTimeout(resolve, 100, null)));
  const loop = startWakeLoop({ clock, step, onError: jest.fn() });
  await jest.advanceTimersByTimeAsync(10);
  for (let wakes = 0; wakes < 5; wakes++) loop.wake();
  expect(step).toHaveBeenCalledTimes(1);
  await jest.advanceTimersByTimeAsync(1000);
  expect(step).toHaveBeenCalledTimes(2);
});

test('it runs when its clock reaches the time that the step asked for, until stopped', async () => {
  const step = jest.fn(async () => clock.now() + 5000);
  const loop = startWakeLoop({ clock, step, onError: jest.fn() });
  const runsAt = async (time) => {
    await jest.advanceTimersByTimeAsync(1);
    clock.jumpTo(time);
    await jest.advanceTimersByTimeAsync(1);
    return step.mock.calls.length;
  };
  expect([await runsAt(4999), await runsAt(5000)]).toEqual([1, 2]);
  await loop.stop();
  expect(await runsAt(20_000)).toBe(2);
});

test('a step that fails is reported, and tried again', async () => {
  const step = jest.fn(async () => null).mockRejectedValueOnce(new Error('away'));
  const onError = jest.fn();
  startWakeLoop({ clock, step, onError });
  await jest.advanceTimersByTimeAsync(5000);
  expect([onError.mock.calls.length, step.mock.calls.length]).toEqual([1, 2]);
});
