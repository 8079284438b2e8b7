import { LRUCache } from 'lru-cache';

/** How many one person may send at once, and how long each takes to earn back. */
const ALLOWANCES = {
  tap: { burst: 40, everyMs: 200 },
  // Each reply spends some of the group's twenty messages a minute.
  command: { burst: 12, everyMs: 6000 },
  private: { burst: 30, everyMs: 2000 },
} as const;
export type Channel = keyof typeof ALLOWANCES;

/** `warn` comes once a flood, and `drop` for the rest of it. */
export type FloodVerdict = 'serve' | 'warn' | 'drop';

const MOST_PEOPLE = 20_000;

export class FloodGate {
  /** `restedAt` is when the whole allowance is back. */
  readonly #senders = new LRUCache<string, { restedAt: number; warned: boolean }>({
    max: MOST_PEOPLE,
  });

  admit(channel: Channel, sender: number, now: number): FloodVerdict {
    const { burst, everyMs } = ALLOWANCES[channel];
    const key = `${channel}/${sender}`;
    const known = this.#senders.get(key);
    const state = known && known.restedAt > now ? known : { restedAt: now, warned: false };
    this.#senders.set(key, state);
    if (state.restedAt + everyMs - now <= burst * everyMs) {
      state.restedAt += everyMs;
      return 'serve';
    }
    if (state.warned) return 'drop';
    state.warned = true;
    return 'warn';
  }
}
