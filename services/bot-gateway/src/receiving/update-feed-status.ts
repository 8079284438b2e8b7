import type { Clock } from '@golare/runtime';

/** The longest break that costs no player their turn, since Telegram keeps updates meanwhile. */
const HARMLESS_BREAK_MS = 3000;

/** Tracks whether players' updates reach the gateway. No deadline passes while they do not. */
export class UpdateFeedStatus {
  readonly #clock: Clock;
  readonly #onUp: () => void;
  #since: number | null = null;
  #downAt: number | null = null;
  #isBlocked = false;

  constructor(clock: Clock, onUp: () => void) {
    this.#clock = clock;
    this.#onUp = onUp;
  }

  /** The time since which updates have come without a break. It is null until a backlog is read. */
  get since(): number | null {
    return this.#downAt === null ? this.#since : null;
  }

  markDown(): void {
    this.#downAt ??= this.#clock.now();
  }

  /** Marks the feed as down until `unblock`, since updates have come that cannot be stored. */
  block(): void {
    this.#isBlocked = true;
    this.markDown();
  }

  unblock(): void {
    this.#isBlocked = false;
  }

  markUp(): void {
    if (this.since !== null || this.#isBlocked) return;
    const now = this.#clock.now();
    if (this.#since === null || now - (this.#downAt ?? now) > HARMLESS_BREAK_MS) this.#since = now;
    this.#downAt = null;
    this.#onUp();
  }
}
