import type { TelegramRates } from '@golare/runtime';
import type { Lane } from '@golare/store';

const SECOND_MS = 1000;
const MINUTE_MS = 60_000;
/** A call is counted from its answer, by when it has surely arrived, but no later than this. */
const LONGEST_TRANSIT_MS = 250;
/** The share of a group's minute that cosmetic edits may use, which keeps room for results. */
const REFRESH_SHARE = 0.75;

/**
 * How much of a second's calls may start close together. All of them at once would fill the event
 * loop and the database's connections, and taps would wait. Only the calls of games count, since
 * newcomers have an even pace of their own, and would split a team's messages.
 */
const BURST = { share: 1 / 6, lengthMs: 80 };

/** The record of one call. `at` is the latest time at which Telegram can have counted it. */
interface CallTime {
  at: number;
}

/** A sliding window: at most `limit` calls in any `lengthMs`. */
class Window {
  readonly #limit: number;
  readonly #lengthMs: number;
  readonly #calls: CallTime[] = [];

  constructor(limit: number, lengthMs: number) {
    this.#limit = limit;
    this.#lengthMs = lengthMs;
  }

  add(call: CallTime): void {
    this.#calls.push(call);
  }

  room(now: number): number {
    while (this.#calls[0] && this.#calls[0].at + this.#lengthMs <= now) this.#calls.shift();
    return this.#limit - this.#calls.length;
  }

  isEmpty(now: number): boolean {
    return this.room(now) === this.#limit;
  }

  /** Returns the time when less than `share` of the limit will be in use. */
  opensAt(now: number, share = 1): number {
    this.room(now);
    const blocking = this.#calls.at(-Math.ceil(this.#limit * share));
    return blocking ? blocking.at + this.#lengthMs : now;
  }
}

export interface Allowance {
  /** How many calls may start now. */
  readonly room: number;
  /** The chats that may get no call now. */
  readonly busy: number[];
  /** The groups that are near their limit, and so get no cosmetic edits. */
  readonly thrifty: number[];
  /** The time when there will be more room than now, or null if there is nothing to wait for. */
  readonly changesAt: number | null;
}

/** Keeps calls within Telegram's three rate limits. Times are monotonic milliseconds. */
export class RateLimits {
  readonly #rates: TelegramRates;
  readonly #overall: Window;
  readonly #burst: Window;
  readonly #chats = new Map<number, { second: Window; minute: Window | null }>();
  readonly #busyUntil = new Map<number, number>();
  readonly #thriftyUntil = new Map<number, number>();
  #tidyAt = 0;

  constructor(rates: TelegramRates) {
    this.#rates = rates;
    this.#overall = new Window(rates.global, SECOND_MS);
    this.#burst = new Window(Math.ceil(rates.global * BURST.share), BURST.lengthMs);
  }

  allowance(now: number): Allowance {
    this.#tidy(now);
    const room = Math.min(this.#overall.room(now), this.#burst.room(now));
    let changesAt = Number.POSITIVE_INFINITY;
    const [busy = [], thrifty = []] = [this.#busyUntil, this.#thriftyUntil].map((chats) => {
      for (const [chatId, until] of chats) {
        if (until <= now) chats.delete(chatId);
        else changesAt = Math.min(changesAt, until);
      }
      return [...chats.keys()];
    });
    if (room <= 0) changesAt = Math.max(this.#overall.opensAt(now), this.#burst.opensAt(now));
    return { room, busy, thrifty, changesAt: Number.isFinite(changesAt) ? changesAt : null };
  }

  /** The time when less than `share` of the overall rate will be in use. */
  fallsBelowAt(share: number, now: number): number {
    return this.#overall.opensAt(now, share);
  }

  /** Counts a call that starts now. Call the result when its answer has come. */
  spend(chatId: number, now: number, lane: Lane = 'games'): (answeredAt: number) => void {
    const call = { at: now + LONGEST_TRANSIT_MS };
    const { second, minute } = this.#chats.get(chatId) ?? this.#open(chatId);
    for (const window of [this.#overall, second, minute]) window?.add(call);
    if (lane === 'games') this.#burst.add({ at: now });
    return (answeredAt) => {
      call.at = Math.min(call.at, answeredAt);
      this.blockUntil(
        chatId,
        Math.max(second.opensAt(answeredAt), minute?.opensAt(answeredAt) ?? 0),
      );
      if (minute) this.#thriftyUntil.set(chatId, minute.opensAt(answeredAt, REFRESH_SHARE));
    };
  }

  /** Blocks calls to a chat until the given time, as after a 429. */
  blockUntil(chatId: number, until: number): void {
    this.#busyUntil.set(chatId, Math.max(until, this.#busyUntil.get(chatId) ?? 0));
  }

  #open(chatId: number): { second: Window; minute: Window | null } {
    const windows = {
      second: new Window(this.#rates.chat, SECOND_MS),
      minute: chatId < 0 ? new Window(this.#rates.group, MINUTE_MS) : null,
    };
    this.#chats.set(chatId, windows);
    return windows;
  }

  #tidy(now: number): void {
    if (now < this.#tidyAt) return;
    this.#tidyAt = now + MINUTE_MS;
    for (const [chatId, { second, minute }] of this.#chats) {
      if ((minute ?? second).isEmpty(now)) this.#chats.delete(chatId);
    }
  }
}
