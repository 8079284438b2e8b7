// Starts the slow test files first, so that no core waits for one at the end.
import TestSequencer from '@jest/test-sequencer';

/** The packages whose tests open databases, start processes or play many games, slowest first. */
const SLOW_PACKAGES = ['e2e', 'cli', 'simulation', 'store', 'queues', 'voice'];

function rankOf({ path }) {
  const rank = SLOW_PACKAGES.indexOf(/.*packages.([\w-]+)/.exec(path)?.[1]);
  return rank < 0 ? SLOW_PACKAGES.length : rank;
}

/** Jest goes by the times of the last run. A fresh clone has none, and a file's size says little. */
export default class SlowFirstSequencer extends TestSequencer {
  async sort(tests) {
    const sorted = await super.sort(tests);
    const isTimed = sorted.every(({ duration }) => duration !== undefined);
    return isTimed ? sorted : sorted.toSorted((a, b) => rankOf(a) - rankOf(b));
  }
}
