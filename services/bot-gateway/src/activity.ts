import { pause, type Timers } from '@golare/runtime';
import { untilEither } from './until-either.ts';

const IDLE_AFTER_MS = 5000;

/** Tracks whether the gateway has anything to do, so that an idle one leaves the database alone. */
export class Activity {
  readonly #timers: Timers;
  readonly #ending: AbortSignal;
  #lastAt: number;
  #woken = new AbortController();

  constructor(timers: Timers, ending: AbortSignal) {
    this.#timers = timers;
    this.#ending = ending;
    this.#lastAt = timers.monotonic();
  }

  get isIdle(): boolean {
    return this.#timers.monotonic() - this.#lastAt >= IDLE_AFTER_MS;
  }

  /** Notes an update or stored work, which ends every rest. */
  mark(): void {
    const wasIdle = this.isIdle;
    this.#lastAt = this.#timers.monotonic();
    if (!wasIdle) return;
    this.#woken.abort();
    this.#woken = new AbortController();
  }

  /** Waits for as long as the gateway is idle, and `ms` at most. */
  async rest(ms: number): Promise<void> {
    if (!this.isIdle) return;
    await untilEither([this.#ending, this.#woken.signal], (either) =>
      pause(ms, either, this.#timers),
    );
  }
}
