import { expect, test } from '@jest/globals';
import { emptyConfusion, scoreConfusion } from './score.ts';

test('macro F1 is over the tones that occur as labels, and another tone given is a miss', () => {
  const confusion = emptyConfusion();
  Object.assign(confusion.anklagande, { anklagande: 2, neutral: 1, kaotisk: 1 });
  Object.assign(confusion.neutral, { neutral: 4 });
  const score = scoreConfusion(confusion);
  expect(Object.keys(score.perClass)).toEqual(['anklagande', 'neutral']);
  expect(score.perClass.anklagande).toEqual({ precision: 1, recall: 0.5, f1: 2 / 3, support: 4 });
  expect(score.macroF1).toBeCloseTo((2 / 3 + 8 / 9) / 2);
  expect(score.accuracy).toBe(0.75);
});
