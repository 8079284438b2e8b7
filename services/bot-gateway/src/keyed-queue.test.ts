import { setImmediate as settle } from 'node:timers/promises';
import { expect, jest, test } from '@jest/globals';
import { KeyedQueue } from './keyed-queue.ts';

/** Queues work that lasts until the returned function is called. */
function hold(queue: KeyedQueue<string>, key: string) {
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  void queue.run(key, () => held);
  return release;
}

test.each<[string, (queue: KeyedQueue<string>) => Promise<unknown>, boolean]>([
  ['work under the same key waits', (queue) => queue.run('a', async () => 1), true],
  ['work under another key does not wait', (queue) => queue.run('b', async () => 1), false],
  ['draining every key waits', (queue) => queue.drained(), true],
  ['draining the busy key waits', (queue) => queue.drained(['a']), true],
  ['draining another key does not wait', (queue) => queue.drained(['b']), false],
])('%s', async (_, act, waits) => {
  const queue = new KeyedQueue<string>();
  // Earlier work ends first, which must not make the key look free.
  await queue.run('a', async () => {});
  const [first, second] = [hold(queue, 'a'), hold(queue, 'a')];
  first();
  await settle();
  const done = jest.fn();
  void act(queue).then(done);
  await settle();
  expect(done).toHaveBeenCalledTimes(waits ? 0 : 1);
  second();
  await settle();
  expect(done).toHaveBeenCalledTimes(1);
});

test('a failure reaches its own caller only', async () => {
  const queue = new KeyedQueue<string>();
  const failed = queue.run('a', () => Promise.reject(new Error('Broken')));
  const next = queue.run('a', async () => 2);
  await expect(failed).rejects.toThrow('Broken');
  expect(await next).toBe(2);
});
