import type { Clock } from '@golare/runtime';

/** Telegram keeps what was said during a break, so one this short costs no player their turn. */
const HARMLESS_BREAK_MS = 3000;

/** Whether players can reach the game. No deadline passes while they cannot. */
export class UpdateFeedStatus {
  readonly #clock: Clock;
  readonly #onRegained: () => void;
  #since: number | null = null;
  #lostAt: number | null = null;
  #isBlocked = false;

  constructor(clock: Clock, onRegained: () => void) {
    this.#clock = clock;
    this.#onRegained = onRegained;
  }

  /** Since when updates have come without a break. Null until a backlog has been drained. */
  get since(): number | null {
    return this.#lostAt === null ? this.#since : null;
  }

  lose(): void {
    this.#lostAt ??= this.#clock.now();
  }

  /** Updates have come that cannot be stored. Nothing regains hearing until `unblock`. */
  block(): void {
    this.#isBlocked = true;
    this.lose();
  }

  unblock(): void {
    this.#isBlocked = false;
  }

  regain(): void {
    if (this.since !== null || this.#isBlocked) return;
    const now = this.#clock.now();
    if (this.#since === null || now - (this.#lostAt ?? now) > HARMLESS_BREAK_MS) this.#since = now;
    this.#lostAt = null;
    this.#onRegained();
  }
}
