import type { Clock } from '@golare/runtime';
import { expect, jest, test } from '@jest/globals';
import { UpdateFeedStatus } from './update-feed-status.ts';

/** Telegram's answer that it has nothing more, a method to call, or milliseconds to let pass. */
type Step = 'heard' | 'markDown' | 'block' | 'unblock' | number;

function feedAfter(steps: Step[]) {
  const time = { now: 0 };
  const onChange = jest.fn();
  const feed = new UpdateFeedStatus({ now: () => time.now } as Clock, onChange);
  for (const step of steps) {
    if (typeof step === 'number') time.now += step;
    else if (step === 'heard') feed.markHeard(feed.ask());
    else feed[step]();
  }
  return { feed, time, onChange };
}

test.each<[string, Step[], number | null, number]>([
  ['it starts down', [], null, 0],
  ['it is up from the first answer', [5, 'heard', 5, 'heard'], 5, 1],
  ['a break before the first answer is not bridged', ['markDown', 5, 'heard'], 5, 1],
  ['it is down during a break', ['heard', 'markDown'], null, 2],
  ['a break of three seconds is bridged', ['heard', 'markDown', 3000, 'heard'], 0, 3],
  ['a longer break starts anew', ['heard', 'markDown', 3001, 'heard'], 3001, 3],
  [
    'a break counts from its first failure',
    ['heard', 'markDown', 2000, 'markDown', 2000, 'heard'],
    4000,
    3,
  ],
  ['a block keeps it down', ['heard', 'block', 'heard'], null, 2],
  ['unblocking alone does not bring it up', ['heard', 'block', 'unblock'], null, 2],
  ['it comes up after a block', ['heard', 'block', 4000, 'unblock', 'heard'], 4000, 3],
])('%s', (_, steps, since, changes) => {
  const { feed, onChange } = feedAfter(steps);
  expect(feed.since).toBe(since);
  expect(onChange).toHaveBeenCalledTimes(changes);
});

test('a time that an answer has covered needs no new question', async () => {
  const { feed } = feedAfter([100, 'heard', 100]);
  expect(await feed.hasHeard(100)).toBe(true);
  expect(feed.proofWanted.aborted).toBe(false);
});

test('only a question that was asked after the deadline proves anything', async () => {
  const { feed, time } = feedAfter(['heard']);
  const early = feed.ask();
  time.now = 100;
  const proof = feed.hasHeard(100);
  feed.markHeard(early);
  expect(feed.proofWanted.aborted).toBe(true);

  feed.markHeard(feed.ask());
  expect(await proof).toBe(true);
  expect(feed.proofWanted.aborted).toBe(false);
});

test('a break ends the wait for proof, with none', async () => {
  const { feed } = feedAfter(['heard', 100]);
  const proof = feed.hasHeard(100);
  feed.markDown();
  expect(await proof).toBe(false);
});

test('a proof from before the clock was set back is asked for again', () => {
  const { feed } = feedAfter([5000, 'heard', -4000]);
  void feed.hasHeard(1000);
  expect(feed.proofWanted.aborted).toBe(true);
});
