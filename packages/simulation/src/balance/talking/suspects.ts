import { has, type Random, type SeatSet, sizeOf } from '@golare/game';
import type { TalkingTable } from './talking-table.ts';
import type { PossibleWorld } from './worlds.ts';

/** Even a seat that is cleared is named now and then, so that no name is impossible. */
const LEAST_SUSPICION = 0.001;

/** How players name a suspect when they know nothing: in proportion to the table's suspicion. */
export class SuspectOdds {
  readonly #weights: number[];
  readonly #namesPartner: number;

  constructor({ beliefs, players, tactics }: TalkingTable) {
    this.#weights = players.map(({ seat }) => LEAST_SUSPICION + beliefs.suspicionOf(seat));
    this.#namesPartner = tactics.golare.namesPartner;
  }

  /** The odds that a speaker names a suspect. A Golare spares its `allies`; the loyal have none. */
  of(speaker: number, suspect: number, allies: SeatSet): number {
    let total = 0;
    for (let seat = 0; seat < this.#weights.length; seat++) {
      total += this.#weight(speaker, seat, allies);
    }
    return this.#weight(speaker, suspect, allies) / total;
  }

  draw(speaker: number, allies: SeatSet, random: Random): number {
    return drawWeighted(
      this.#weights.map((_, seat) => this.#weight(speaker, seat, allies)),
      random,
    );
  }

  #weight(speaker: number, seat: number, allies: SeatSet): number {
    if (seat === speaker) return 0;
    return (this.#weights[seat] ?? 0) * (has(allies, seat) ? this.#namesPartner : 1);
  }
}

/** Draws an index, in proportion to its weight. */
export function drawWeighted(weights: readonly number[], random: Random): number {
  let left = random() * weights.reduce((sum, weight) => sum + weight);
  return weights.findIndex((weight) => {
    left -= weight;
    return left < 0;
  });
}

/** The odds that a seat is the tip-off in a world. */
export function tipOffOdds({ findable }: PossibleWorld, seat: number): number {
  return has(findable, seat) ? 1 / sizeOf(findable) : 0;
}
