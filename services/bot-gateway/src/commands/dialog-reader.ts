import type { Player, Store } from '@golare/store';

/**
 * Reads people's dialogs. It remembers who may have one, so that a tap in a group, which ends its
 * sender's dialog, costs everyone else no call to the database.
 */
export class DialogReader {
  readonly #players: Store['players'];
  readonly #mayHaveOne = new Set<number>();
  #hasLoaded = false;

  constructor(players: Store['players']) {
    this.#players = players;
  }

  /** Is called before a dialog is saved, since a save that seems to fail may have landed. */
  expect(userId: number): void {
    this.#mayHaveOne.add(userId);
  }

  /** Is called once a person's own chat has ended their dialog. */
  dismiss(userId: number): void {
    this.#mayHaveOne.delete(userId);
  }

  async read(
    userId: number,
    inPrivate: boolean,
    load: () => Promise<Player | null>,
  ): Promise<unknown> {
    if (!inPrivate && !(await this.#suspects()).has(userId)) return null;
    const dialog = (await load())?.dialog ?? null;
    // Only in a person's own chat can no dialog be on its way to the database meanwhile.
    if (dialog === null && inPrivate) this.dismiss(userId);
    return dialog;
  }

  async #suspects(): Promise<ReadonlySet<number>> {
    if (!this.#hasLoaded) {
      for (const userId of await this.#players.inDialog()) this.expect(userId);
      this.#hasLoaded = true;
    }
    return this.#mayHaveOne;
  }
}
