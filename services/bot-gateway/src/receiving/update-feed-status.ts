import type { Clock } from '@golare/runtime';

/** The longest break that costs no player their turn, since Telegram keeps updates meanwhile. */
export const HARMLESS_BREAK_MS = 3000;

/** A question to Telegram about what it has. Its answer proves nothing later than `askedAt`. */
export interface Question {
  readonly askedAt: number;
  /** Those who were waiting for proof when it was asked. */
  readonly askers: readonly (() => void)[];
}

/**
 * Tracks whether players' updates reach the gateway, and up to when that is proven. Polling and
 * webhooks find out in their own ways, and report here.
 */
export class UpdateFeedStatus {
  readonly #clock: Clock;
  readonly #onChange: () => void;
  readonly #askers = new Set<() => void>();
  #wanted = new AbortController();
  #since: number | null = null;
  #downAt: number | null;
  #heardUntil: number | null = null;
  #isBlocked = false;
  #arrivals = { count: 0, lastAt: 0 };

  /** `onChange` is called when the feed comes up or goes down. */
  constructor(clock: Clock, onChange: () => void) {
    this.#clock = clock;
    this.#onChange = onChange;
    this.#downAt = clock.now();
  }

  /** The time since which updates have come without a break. It is null until a backlog is read. */
  get since(): number | null {
    return this.#downAt === null ? this.#since : null;
  }

  /** When the break that is going on began. */
  get downAt(): number | null {
    return this.#downAt;
  }

  /** The latest time up to which every update is known to be stored. */
  get heardUntil(): number | null {
    return this.#heardUntil;
  }

  /** How many updates have been stored, and when the last was. */
  get arrivals(): { readonly count: number; readonly lastAt: number } {
    return this.#arrivals;
  }

  /** This signal is raised when somebody waits for proof, so that a question is asked at once. */
  get proofWanted(): AbortSignal {
    return this.#wanted.signal;
  }

  /** Whether all up to `time` has been heard. If that is not known yet, Telegram is asked first. */
  async hasHeard(time: number): Promise<boolean> {
    if (this.since !== null && !this.#covers(time)) {
      await new Promise<void>((resolve) => {
        this.#askers.add(resolve);
        this.#wanted.abort();
      });
    }
    return this.since !== null && this.#covers(time);
  }

  ask(): Question {
    return { askedAt: this.#clock.now(), askers: [...this.#askers] };
  }

  /** Notes that all which Telegram had when it was asked has been stored. */
  markHeard({ askedAt, askers }: Question): void {
    if (this.#isBlocked) return;
    const downAt = this.#downAt;
    const now = this.#clock.now();
    if (this.#since === null || now - (downAt ?? now) > HARMLESS_BREAK_MS) this.#since = now;
    this.#heardUntil = askedAt;
    this.#downAt = null;
    this.#answer(askers);
    if (downAt !== null) this.#onChange();
  }

  /** Notes a break, which may turn out to have begun earlier than now. */
  markDown(from: number = this.#clock.now()): void {
    if (this.#downAt !== null) return;
    this.#downAt = from;
    this.#answer([...this.#askers]);
    this.#onChange();
  }

  /** Notes that the clock has leapt ahead, which has cost players their time as a break does. */
  markLeap(): void {
    if (this.#since !== null) this.#since = this.#clock.now();
  }

  markArrived(count: number): void {
    this.#arrivals = { count: this.#arrivals.count + count, lastAt: this.#clock.now() };
  }

  /** Marks the feed as down until `unblock`, since updates have come that cannot be stored. */
  block(): void {
    this.#isBlocked = true;
    this.markDown();
  }

  unblock(): void {
    this.#isBlocked = false;
  }

  /** A proof from the future is none, since the clock has been set back. */
  #covers(time: number): boolean {
    const until = this.#heardUntil;
    return until !== null && time <= until && until <= this.#clock.now();
  }

  #answer(askers: Question['askers']): void {
    for (const resolve of askers) {
      this.#askers.delete(resolve);
      resolve();
    }
    if (this.#askers.size === 0 && this.#wanted.signal.aborted) {
      this.#wanted = new AbortController();
    }
  }
}
