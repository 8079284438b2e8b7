import { expect, jest, test } from '@jest/globals';
import { createReplyWatch } from './reply-watch.ts';

function setUp() {
  const log = { info: jest.fn(), warn: jest.fn() };
  const watch = createReplyWatch(log);
  const see = (times, ...flaws) => {
    for (const flaw of Array(times).fill(flaws).flat()) watch.saw('luna', flaw);
  };
  return { watch, see, causes: () => log.warn.mock.calls.map(([{ cause }]) => cause) };
}

test('every other reply may fail without a warning', () => {
  const { see, causes } = setUp();
  see(20, 'malformed', null);
  expect(causes()).toEqual([]);
});

test('the commonest cause is named once, and again only after a clean run', () => {
  const { see, causes } = setUp();
  see(10, 'refusal', 'cut_off', 'cut_off', null);
  expect(causes()).toEqual(['cut_off']);
  see(10, null);
  see(10, 'malformed');
  expect(causes()).toEqual(['cut_off', 'malformed']);
});

test('a reply that a guard refuses counts as unusable', () => {
  const { watch, see, causes } = setUp();
  for (let replies = 0; replies < 6; replies++) {
    see(1, null);
    watch.rejected('luna', 'markup');
  }
  expect(causes()).toEqual(['markup']);
});
