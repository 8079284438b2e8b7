import { has, type SeatSet } from '@golare/game';
import type { PossibleWorld } from './worlds.ts';

/** How likely something that was seen is, in one world. */
export type Likelihood = (world: PossibleWorld) => number;

/**
 * What anyone can work out from the open moves and claims: exact Bayes over every world and every
 * seat that Högra Hand may hold in it. The arrays are made once, and reused from game to game.
 */
export class CommonBeliefs {
  readonly worlds: readonly PossibleWorld[];
  readonly #seats: number;
  /** By world: the likelihood of all that was seen, if every loyal seat were Äkta. */
  readonly #asAkta: Float64Array;
  /** By world and seat: how many times likelier it all is, if that seat is Högra Hand. */
  readonly #asHograHand: Float64Array;
  /** By set of seats: the odds that none of them is a Golare. */
  readonly #clean: Float64Array;
  readonly #suspicion: Float64Array;
  readonly #odds: Float64Array;
  #isStale = true;

  constructor(seats: number, worlds: readonly PossibleWorld[]) {
    this.worlds = worlds;
    this.#seats = seats;
    this.#asAkta = new Float64Array(worlds.length);
    this.#asHograHand = new Float64Array(worlds.length * seats);
    this.#clean = new Float64Array(1 << seats);
    this.#suspicion = new Float64Array(seats);
    this.#odds = new Float64Array(worlds.length);
  }

  /** Forgets the last game. */
  reset(): void {
    this.#asAkta.fill(1);
    for (const { index, golare } of this.worlds) {
      for (let seat = 0; seat < this.#seats; seat++) {
        this.#asHograHand[index * this.#seats + seat] = has(golare, seat) ? 0 : 1;
      }
    }
    this.#isStale = true;
  }

  /** Takes in something that was seen, with the loyal who had a part in it counted as Äkta. */
  weigh(likelihood: Likelihood): void {
    for (const world of this.worlds) {
      const before = this.#asAkta[world.index] ?? 0;
      if (before > 0) this.#asAkta[world.index] = before * likelihood(world);
    }
    this.#isStale = true;
  }

  /** Takes in how many times likelier the same thing is from a seat that is Högra Hand. */
  weighAsHograHand(seat: number, ratio: Likelihood): void {
    for (const world of this.worlds) {
      const at = world.index * this.#seats + seat;
      const before = this.#asHograHand[at] ?? 0;
      if (before > 0 && this.#asAkta[world.index]) this.#asHograHand[at] = before * ratio(world);
    }
    this.#isStale = true;
  }

  /** The weight of a world with Högra Hand in a seat. Weights compare, but do not sum to 1. */
  weightOf({ index }: PossibleWorld, hograHand: number): number {
    return (this.#asAkta[index] ?? 0) * (this.#asHograHand[index * this.#seats + hograHand] ?? 0);
  }

  /** The odds of something, supposing that a seat is Högra Hand. Even, if it cannot be. */
  expectedOfHograHand(seat: number, likelihood: Likelihood): number {
    let sum = 0;
    let total = 0;
    for (const world of this.worlds) {
      const weight = this.weightOf(world, seat);
      total += weight;
      if (weight > 0) sum += weight * likelihood(world);
    }
    return total > 0 ? sum / total : 1 / 2;
  }

  /** The odds that a seat is a Golare. */
  suspicionOf(seat: number): number {
    this.#refresh();
    return this.#suspicion[seat] ?? 0;
  }

  /** Gives the odds that a team has no Golare, until more is weighed. */
  cleanOdds(): (team: SeatSet) => number {
    this.#refresh();
    const clean = this.#clean.fill(0);
    const everyone = clean.length - 1;
    for (const { index, golare } of this.worlds) {
      const loyal = everyone & ~golare;
      clean[loyal] = (clean[loyal] ?? 0) + (this.#odds[index] ?? 0);
    }
    // A team is clean in every world whose loyal seats include it, so each set sums its supersets.
    for (let bit = 1; bit < clean.length; bit <<= 1) {
      for (let set = bit; set < clean.length; set = (set + 1) | bit) {
        clean[set ^ bit] = (clean[set ^ bit] ?? 0) + (clean[set] ?? 0);
      }
    }
    return (team) => clean[team] ?? 0;
  }

  #refresh(): void {
    if (!this.#isStale) return;
    this.#isStale = false;
    let total = 0;
    for (const world of this.worlds) {
      let weight = 0;
      if (this.#asAkta[world.index]) {
        for (let seat = 0; seat < this.#seats; seat++) weight += this.weightOf(world, seat);
      }
      this.#odds[world.index] = weight;
      total += weight;
    }
    if (!(total > 0)) throw new Error('No deal explains what the table has seen');

    this.#suspicion.fill(0);
    for (const { index, golare } of this.worlds) {
      const odds = (this.#odds[index] ?? 0) / total;
      this.#odds[index] = odds;
      for (let rest = golare; rest !== 0; rest &= rest - 1) {
        const seat = 31 - Math.clz32(rest & -rest);
        this.#suspicion[seat] = (this.#suspicion[seat] ?? 0) + odds;
      }
    }
  }
}
