import type { Score } from '../model/state.ts';
import { RULES } from '../rule-numbers.ts';

const MATCH_POINT = RULES.pointsToWin - 1;

/**
 * The odds that Golare on a job sabotage it, by the score before it. A first failure points at
 * few seats, so they often wait. The loyal reckon with the same odds, and are not fooled by that.
 */
export function sabotageOdds({ ligan, aina }: Score, golareCount: number): number {
  // Nobody gets to guess a lone Golare, who therefore has no cover to keep.
  if (golareCount === 1) return 1;
  if (ligan === MATCH_POINT || aina === MATCH_POINT) return 1;
  return aina === 0 ? 1 / 3 : 2 / 3;
}
