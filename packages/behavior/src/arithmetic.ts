export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** Zero where there is nothing to divide by, so that no statistic is ever NaN. */
export const ratio = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);

export const mean = (values: readonly number[]): number => ratio(sum(values), values.length);
