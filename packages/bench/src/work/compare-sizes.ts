import { type Figure, median } from '../figure.ts';
import { repeat } from './pace.ts';

type Size = 'small' | 'large';

/**
 * Times the same work in a large installation and a small one. The two take turns, so that a noisy
 * moment falls on both. The first turns are a warm-up.
 */
export async function compareSizes<T>(
  { small, large }: Record<Size, T>,
  { warmUp, turns }: { warmUp: number; turns: number },
  time: (installation: T, turn: number) => Promise<number>,
): Promise<Omit<Figure, 'name'>> {
  let turn = -1;
  const pairs = await repeat(warmUp + turns, async () => ({
    small: await time(small, ++turn),
    large: await time(large, turn),
  }));
  const of = (size: Size): number => median(pairs.slice(warmUp).map((pair) => pair[size]));
  return { value: of('large'), baseline: of('small'), unit: 'ms', atMost: 1.25 };
}
