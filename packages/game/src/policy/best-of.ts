import type { Random } from '../model/decision.ts';
import { drawOne } from '../random.ts';

/** Scores this close are equal but for rounding. */
const TIE = 1e-9;

/** The option that scores highest. Ties are drawn, so that seat order gives nothing away. */
export function bestOf<T>(options: readonly T[], score: (option: T) => number, random: Random): T {
  let best: T[] = [];
  let top = Number.NEGATIVE_INFINITY;
  for (const option of options) {
    const value = score(option);
    if (value > top + TIE) {
      best = [option];
      top = value;
    } else if (value >= top - TIE) {
      best.push(option);
    }
  }
  return drawOne(best, random);
}
