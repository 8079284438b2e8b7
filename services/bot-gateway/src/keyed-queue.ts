/** Runs the work of each key in order, and different keys side by side. */
export class KeyedQueue<Key> {
  readonly #tails = new Map<Key, Promise<unknown>>();

  run<T>(key: Key, work: () => Promise<T>): Promise<T> {
    const result = (this.#tails.get(key) ?? Promise.resolve()).then(work);
    const tail: Promise<unknown> = result
      .catch(() => undefined)
      .then(() => this.#tails.get(key) === tail && this.#tails.delete(key));
    this.#tails.set(key, tail);
    return result;
  }

  /** Whether any work is queued or running under this key. */
  has(key: Key): boolean {
    return this.#tails.has(key);
  }

  /** Resolves when the work now queued under these keys, or under any key, has ended. */
  async drained(keys: Iterable<Key> = this.#tails.keys()): Promise<void> {
    await Promise.all([...keys].map((key) => this.#tails.get(key)));
  }
}
