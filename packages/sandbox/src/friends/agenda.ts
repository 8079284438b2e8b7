/** Something a friend does over time. Each `yield` is a pause, in milliseconds. */
export type Script = AsyncGenerator<number, void>;

/** Scripts that are under way. Nothing here sleeps, so the clock may run, jump or stand still. */
export class Agenda {
  readonly #waiting: { script: Script; at: number }[] = [];
  readonly #now: () => number;

  constructor(now: () => number) {
    this.#now = now;
  }

  get nextAt(): number | null {
    return this.#waiting[0]?.at ?? null;
  }

  add(script: Script, delayMs = 0): void {
    this.#waiting.push({ script, at: this.#now() + delayMs });
    this.#waiting.sort((a, b) => a.at - b.at);
  }

  /** Runs the most overdue script up to its next pause, and tells whether one was due. */
  async step(): Promise<boolean> {
    const [first] = this.#waiting;
    if (!first || first.at > this.#now()) return false;
    this.#waiting.shift();
    const pause = await first.script.next();
    if (!pause.done) this.add(first.script, pause.value);
    return true;
  }
}
