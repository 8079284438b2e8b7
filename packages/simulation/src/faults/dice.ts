import { type Random, seededRandom } from '@golare/game';

export class Dice {
  readonly random: Random;

  constructor(seed: string) {
    this.random = seededRandom(seed);
  }

  chance(odds: number): boolean {
    return this.random() < odds;
  }

  /** A whole number, both ends included. */
  between(least: number, most: number): number {
    return Math.floor(least + this.random() * (most - least + 1));
  }

  pick<T>(items: readonly T[]): T | undefined {
    return items[this.between(0, items.length - 1)];
  }
}
