import type { Random } from '@golare/game';

/** Gives a pause in milliseconds, somewhere between two numbers of seconds. */
export function seconds(least: number, most: number, random: Random): number {
  return Math.round(1000 * (least + random() * (most - least)));
}
