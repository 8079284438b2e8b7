import { setTimeout as sleep } from 'node:timers/promises';
import type { JumpingClock } from '@golare/runtime';
import type { Backlog, Store } from '@golare/store';

export interface IdleWatch {
  readonly store: Store;
  readonly clock: JumpingClock;
  /** Counts the updates that the bot has not confirmed. */
  readonly updates: { readonly size: number };
}

const UPDATES_EVERY_MS = 4;
/** Reading the backlog takes the embedded database's one session from the work that is waited for. */
const BACKLOG_EVERY_MS = 12;
const PATIENCE_MS = 30_000;

function isIdle({ queues, retrying, sendable, nextDeadline }: Backlog, now: number): boolean {
  const work = queues.reduce(
    (sum, { queue, depth }) => sum + (queue === 'outbound' ? 0 : depth),
    0,
  );
  return work === retrying && !sendable && (nextDeadline === null || nextDeadline > now);
}

/** Waits until both services have done all that is due, and gives the time of the next thing. */
export async function untilIdle({ store, clock, updates }: IdleWatch): Promise<number | null> {
  const giveUpAt = performance.now() + PATIENCE_MS;
  for (;;) {
    const backlog = updates.size === 0 ? await store.upkeep.backlog() : null;
    if (backlog && isIdle(backlog, clock.now())) {
      return earliest(backlog.nextDeadline, backlog.nextRelease);
    }
    if (performance.now() > giveUpAt) {
      const left = backlog ?? { unconfirmedUpdates: updates.size };
      throw new Error(`The services are stuck: ${JSON.stringify(left)}`);
    }
    await sleep(backlog ? BACKLOG_EVERY_MS : UPDATES_EVERY_MS);
  }
}

export function earliest(...times: (number | null)[]): number | null {
  const known = times.filter((time) => time !== null);
  return known.length > 0 ? Math.min(...known) : null;
}
