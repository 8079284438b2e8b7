import { describe, expect, test } from '@jest/globals';
import { runSteps } from './upgrade.ts';

describe('a shape at version 3', () => {
  const steps = [
    ({ name, ...rest }) => ({ ...rest, names: [name] }),
    (stored) => ({ ...stored, count: stored.names.length }),
  ];
  const today = { v: 3, names: ['Sara'], count: 1 };

  test.each([{ v: 1, name: 'Sara' }, { v: 2, names: ['Sara'] }, today])(
    'is reached from %j',
    (stored) => {
      expect(runSteps(steps, Object.freeze(stored))).toEqual(today);
    },
  );

  test.each([[{ v: 4 }], [{ v: 0 }], [{ v: 1.5 }], [{ v: '1' }], [{}], ['text'], [null]])(
    'leaves %j for its schema to refuse',
    (stored) => {
      expect(runSteps(steps, stored)).toBe(stored);
    },
  );
});
