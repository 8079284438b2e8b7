import type { Random } from '@golare/game';

export function oneOf<T>(items: readonly T[], random: Random): T | undefined {
  return items[Math.floor(random() * items.length)];
}

/** Milliseconds, somewhere between two numbers of seconds. */
export function seconds(least: number, most: number, random: Random): number {
  return Math.round(1000 * (least + random() * (most - least)));
}
