import { setTimeout as sleep } from 'node:timers/promises';

/** Starts `count` pieces of work at an even rate, however long each takes, and gives their results. */
export async function atRate<T>(
  { count, perSecond }: { count: number; perSecond: number },
  work: () => T | Promise<T>,
): Promise<T[]> {
  const start = performance.now();
  const results: (T | Promise<T>)[] = [];
  while (results.length < count) {
    const wait = start + (results.length * 1000) / perSecond - performance.now();
    if (wait > 0) await sleep(wait);
    results.push(work());
  }
  return Promise.all(results);
}

export async function timeMs(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Does a thing `count` times, one after another. */
export async function repeat<T>(count: number, work: () => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  while (results.length < count) results.push(await work());
  return results;
}
