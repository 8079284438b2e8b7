import { tooManyRequests } from './api-error.ts';

export interface Limits {
  /** Messages a second, over all chats. */
  readonly global: number;
  /** Messages a second in one chat. */
  readonly chat: number;
  /** Messages a minute in one group. */
  readonly group: number;
}

export const TELEGRAM_LIMITS: Limits = { global: 30, chat: 1, group: 20 };
export const NO_LIMITS: Limits = { global: Infinity, chat: Infinity, group: Infinity };

/** A chat's limit is measured over this long, which lets a short burst pass. */
const BURST_SECONDS = 3;
/** Calls that left on time may still arrive a little closer together. */
const JITTER_MS = 50;

/** Allows `capacity` calls in any stretch of `spanMs`. */
class SlidingWindow {
  readonly #times: number[] = [];
  readonly #capacity: number;
  readonly #spanMs: number;

  constructor(capacity: number, spanMs: number) {
    this.#capacity = capacity;
    this.#spanMs = spanMs - JITTER_MS;
  }

  waitMs(now: number): number {
    const fresh = this.#times.findIndex((time) => time > now - this.#spanMs);
    this.#times.splice(0, fresh === -1 ? this.#times.length : fresh);
    const [oldest = now] = this.#times;
    return this.#times.length < this.#capacity ? 0 : oldest + this.#spanMs - now;
  }

  record(now: number): void {
    if (this.#capacity < Infinity) this.#times.push(now);
  }
}

/** Telegram's three limits. They run on monotonic time, however the game's clock jumps. */
export class RateLimiter {
  readonly #limits: Limits;
  readonly #monotonic: () => number;
  readonly #global: SlidingWindow;
  readonly #byChat = new Map<number, SlidingWindow[]>();

  constructor(limits: Limits, monotonic: () => number) {
    this.#limits = limits;
    this.#monotonic = monotonic;
    this.#global = new SlidingWindow(limits.global, 1000);
  }

  /** Counts one message or edit, or throws a 429. */
  spend(chatId: number): void {
    const now = this.#monotonic();
    const windows = this.#windowsOf(chatId);
    const waitMs = Math.max(...windows.map((window) => window.waitMs(now)));
    if (waitMs > 0) throw tooManyRequests(Math.ceil(waitMs / 1000));
    for (const window of windows) window.record(now);
  }

  #windowsOf(chatId: number): SlidingWindow[] {
    const windows = this.#byChat.get(chatId) ?? [
      this.#global,
      new SlidingWindow(this.#limits.chat * BURST_SECONDS, BURST_SECONDS * 1000),
      ...(chatId < 0 ? [new SlidingWindow(this.#limits.group, 60_000)] : []),
    ];
    this.#byChat.set(chatId, windows);
    return windows;
  }
}
