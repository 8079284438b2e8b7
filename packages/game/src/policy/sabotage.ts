import type { Score } from '../model/state.ts';
import type { PublicView } from '../model/views.ts';

/**
 * The odds that Golare on a job sabotage it, by the score before it. A first failure points at
 * few seats, so they often wait. The loyal reckon with the same odds, and are not fooled by that.
 */
export function sabotageOdds({ ligan, aina }: Score, { golareCount, rules }: PublicView): number {
  // Nobody gets to guess a lone Golare, who therefore has no cover to keep.
  if (golareCount === 1) return 1;
  const matchPoint = rules.pointsToWin - 1;
  if (ligan === matchPoint || aina === matchPoint) return 1;
  return aina === 0 ? 1 / 3 : 2 / 3;
}
