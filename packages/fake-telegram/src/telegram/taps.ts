import { badRequest } from './api-error.ts';

export interface CallbackAnswer {
  readonly text: string;
  readonly alert: boolean;
  readonly url: string | undefined;
}

const ANSWER_WITHIN_MS = 15_000;

/** Button taps that can still be answered, oldest first. */
export class Taps {
  readonly #open = new Map<string, { at: number; resolve: (answer: CallbackAnswer) => void }>();
  readonly #now: () => number;

  constructor(now: () => number) {
    this.#now = now;
  }

  /** Stays pending for ever if the bot does not answer in time. */
  open(id: string): Promise<CallbackAnswer> {
    this.#forgetOld();
    return new Promise((resolve) => this.#open.set(id, { at: this.#now(), resolve }));
  }

  answer(id: string, answer: CallbackAnswer): void {
    this.#forgetOld();
    const tap = this.#open.get(id);
    if (!tap)
      throw badRequest('query is too old and response timeout expired or query ID is invalid');
    this.#open.delete(id);
    tap.resolve(answer);
  }

  #forgetOld(): void {
    for (const [id, { at }] of this.#open) {
      if (this.#now() - at <= ANSWER_WITHIN_MS) return;
      this.#open.delete(id);
    }
  }
}
