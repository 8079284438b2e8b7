import { LRUCache } from 'lru-cache';

/** How long Telegram keeps a tap that it cannot deliver. */
const TAP_KEPT_MS = 150_000;
const TAPS = { burst: 40, everyMs: 200 };

/** How many one person may send at once, and how long each takes to earn back. */
const ALLOWANCES = {
  tap: TAPS,
  // A tap has no date, so those of a backlog may have been made over all the time that it is kept.
  backlogTap: { ...TAPS, burst: TAPS.burst + TAP_KEPT_MS / TAPS.everyMs },
  // Each reply spends some of the group's twenty messages a minute.
  command: { burst: 12, everyMs: 6000 },
  private: { burst: 30, everyMs: 2000 },
} as const;
export type Channel = Exclude<keyof typeof ALLOWANCES, 'backlogTap'>;

/** What to do with an update. A flood gets one `warn`, and `drop` for the rest of it. */
export type FloodVerdict = 'serve' | 'warn' | 'drop';

export interface Timing {
  readonly arrivedAt: number;
  /** When a message was written, by Telegram's clock. */
  readonly writtenAt?: number;
  /** The update has waited at Telegram during a break. */
  readonly isBacklog?: boolean;
}

interface Sender {
  /** How long it would take to earn all of the allowance back. */
  readonly spentMs: number;
  readonly arrivedAt: number;
  readonly writtenAt: number;
  readonly warned: boolean;
}

const MOST_PEOPLE = 20_000;

/**
 * Limits how fast each person may tap and type, so that nobody can crowd out the rest. Only the time
 * between two of a person's updates counts, so a clock that is set back takes nothing from them.
 */
export class FloodGate {
  readonly #senders = new LRUCache<string, Sender>({ max: MOST_PEOPLE });

  admit(channel: Channel, sender: number, timing: Timing): FloodVerdict {
    const { arrivedAt, writtenAt = 0 } = timing;
    const allowance = channel === 'tap' && timing.isBacklog ? 'backlogTap' : channel;
    const { burst, everyMs } = ALLOWANCES[allowance];
    const key = `${allowance}/${sender}`;
    const last = this.#senders.get(key) ?? { spentMs: 0, arrivedAt, writtenAt, warned: false };

    const earnedMs = Math.max(arrivedAt - last.arrivedAt, writtenAt - last.writtenAt, 0);
    const spentMs = Math.max(last.spentMs - earnedMs, 0);
    const wasWarned = last.warned && spentMs > 0;
    const isServed = spentMs + everyMs <= burst * everyMs;
    this.#senders.set(key, {
      spentMs: isServed ? spentMs + everyMs : spentMs,
      arrivedAt,
      writtenAt: Math.max(writtenAt, last.writtenAt),
      warned: wasWarned || !isServed,
    });
    if (isServed) return 'serve';
    return wasWarned ? 'drop' : 'warn';
  }
}
