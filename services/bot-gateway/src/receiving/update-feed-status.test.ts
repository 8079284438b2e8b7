import type { Clock } from '@golare/runtime';
import { expect, jest, test } from '@jest/globals';
import { UpdateFeedStatus } from './update-feed-status.ts';

/** A method to call, or milliseconds to let pass. */
type Step = 'markUp' | 'markDown' | 'block' | 'unblock' | number;

test.each<[string, Step[], number | null, number]>([
  ['it starts down', [], null, 0],
  ['it is up from the first mark', [5, 'markUp', 5, 'markUp'], 5, 1],
  ['a break before the first mark is not bridged', ['markDown', 5, 'markUp'], 5, 1],
  ['it is down during a break', ['markUp', 'markDown'], null, 1],
  ['a break of three seconds is bridged', ['markUp', 'markDown', 3000, 'markUp'], 0, 2],
  ['a longer break starts anew', ['markUp', 'markDown', 3001, 'markUp'], 3001, 2],
  [
    'a break counts from its first failure',
    ['markUp', 'markDown', 2000, 'markDown', 2000, 'markUp'],
    4000,
    2,
  ],
  ['a block keeps it down', ['markUp', 'block', 'markUp'], null, 1],
  ['unblocking alone does not bring it up', ['markUp', 'block', 'unblock'], null, 1],
  ['it comes up after a block', ['markUp', 'block', 4000, 'unblock', 'markUp'], 4000, 2],
])('%s', (_, steps, since, wakes) => {
  let now = 0;
  const onUp = jest.fn();
  const status = new UpdateFeedStatus({ now: () => now } as Clock, onUp);
  for (const step of steps) {
    if (typeof step === 'number') now += step;
    else status[step]();
  }
  expect(status.since).toBe(since);
  expect(onUp).toHaveBeenCalledTimes(wakes);
});
