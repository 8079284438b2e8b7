/** Odds from the rules, as the whole number that players are told. */
export function percent(odds: number): number {
  return Math.round(odds * 100);
}
