/** One row of the results. Where nothing is measured beside it, its baseline is its bar. */
export interface Figure {
  readonly name: string;
  readonly value: number;
  readonly baseline: number;
  readonly unit: string;
  /** The ratio that it must stay at or under. */
  readonly atMost?: number;
  /** The ratio that it must reach. */
  readonly atLeast?: number;
}

export function ratioOf({ value, baseline }: Figure): number {
  return value / baseline;
}

/** Null for a figure that has no bar. */
export function holds(figure: Figure): boolean | null {
  if (figure.atMost !== undefined) return ratioOf(figure) <= figure.atMost;
  return figure.atLeast === undefined ? null : ratioOf(figure) >= figure.atLeast;
}

/** The smallest sample that `share` of the samples do not exceed. */
export function percentile(samples: readonly number[], share: number): number {
  const found = samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1];
  if (found === undefined) throw new RangeError('There is no such sample');
  return found;
}

export function median(samples: readonly number[]): number {
  return percentile(samples, 0.5);
}

/**
 * The least time from `start` to the last of `messages`, when any second may hold `rate` calls and
 * some were `spent` before. Each call frees its place a second later.
 */
export function leastSendingMs(
  messages: number,
  { rate, start, spent }: { rate: number; start: number; spent: readonly number[] },
): number {
  const waits = spent.filter((at) => at <= start).map((at) => Math.max(at + 1000 - start, 0));
  const places = [...Array<number>(rate).fill(0), ...waits].sort((a, b) => a - b).slice(-rate);
  const last = messages - 1;
  return (places[last % rate] ?? 0) + Math.floor(last / rate) * 1000;
}
