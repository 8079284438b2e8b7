import { LRUCache } from 'lru-cache';

/** How many one person may send at once, and how long each takes to earn back. */
const ALLOWANCES = {
  tap: { burst: 40, everyMs: 200 },
  // Each reply spends some of the group's twenty messages a minute.
  command: { burst: 12, everyMs: 6000 },
  private: { burst: 30, everyMs: 2000 },
} as const;
export type Channel = keyof typeof ALLOWANCES;

/** What to do with an update. A flood gets one `warn`, and `drop` for the rest of it. */
export type FloodVerdict = 'serve' | 'warn' | 'drop';

const MOST_PEOPLE = 20_000;

/** Limits how fast each person may tap and type, so that nobody can crowd out the rest. */
export class FloodGate {
  /** Each sender's allowance. `refilledAt` is when all of it is back. */
  readonly #senders = new LRUCache<string, { refilledAt: number; warned: boolean }>({
    max: MOST_PEOPLE,
  });

  admit(channel: Channel, sender: number, now: number): FloodVerdict {
    const { burst, everyMs } = ALLOWANCES[channel];
    const key = `${channel}/${sender}`;
    const known = this.#senders.get(key);
    const state = known && known.refilledAt > now ? known : { refilledAt: now, warned: false };
    this.#senders.set(key, state);
    if (state.refilledAt + everyMs - now <= burst * everyMs) {
      state.refilledAt += everyMs;
      return 'serve';
    }
    if (state.warned) return 'drop';
    state.warned = true;
    return 'warn';
  }
}
