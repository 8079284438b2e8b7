const Z_95 = 1.96;

/** The 95% Wilson score interval of a rate. Unlike the usual one it stays inside 0 to 1. */
export function wilsonInterval(hits: number, trials: number): [low: number, high: number] {
  const squared = Z_95 ** 2;
  const centre = hits + squared / 2;
  const spread = Z_95 * Math.sqrt((hits * (trials - hits)) / trials + squared / 4);
  const total = trials + squared;
  return [Math.max(0, (centre - spread) / total), Math.min(1, (centre + spread) / total)];
}
