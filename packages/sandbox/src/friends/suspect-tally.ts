/** What the table has said in Sista Chansen about who the Golare are. People are known by their seats. */
export class SuspectTally {
  /** The seats in order of suspicion, once the table has agreed. It is empty if the loyal get no guess. */
  agreed: readonly number[] | null = null;
  readonly #theories = new Map<number, { seats: readonly number[]; weight: number }>();

  /** Notes whom a speaker names, in place of what they named before. */
  hear(speaker: number, seats: readonly number[], weight = 1): void {
    this.#theories.set(speaker, { seats, weight });
  }

  theoryOf(speaker: number): readonly number[] | undefined {
    return this.#theories.get(speaker)?.seats;
  }

  /** The seats that have been named, the most named first, and among equals the earliest. */
  ranking(): number[] {
    const support = new Map<number, number>();
    for (const { seats, weight } of this.#theories.values()) {
      for (const seat of seats) support.set(seat, (support.get(seat) ?? 0) + weight);
    }
    return [...support].sort(([, a], [, b]) => b - a).map(([seat]) => seat);
  }
}
