import { setTimeout as sleep } from 'node:timers/promises';
import type { JumpingClock } from '@golare/runtime';
import type { Backlog, Store } from '@golare/store';

export interface IdleWatch {
  readonly store: Store;
  readonly clock: JumpingClock;
  /** Counts the updates that the bot has not confirmed. */
  readonly updates: { readonly size: number };
}

const LOOK_EVERY_MS = 4;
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
    const isHeard = updates.size === 0;
    const backlog = await store.upkeep.backlog();
    if (isHeard && isIdle(backlog, clock.now())) {
      return earliest(backlog.nextDeadline, backlog.nextRelease);
    }
    if (performance.now() > giveUpAt)
      throw new Error(`The services are stuck: ${JSON.stringify(backlog)}`);
    await sleep(LOOK_EVERY_MS);
  }
}

export function earliest(...times: (number | null)[]): number | null {
  const known = times.filter((time) => time !== null);
  return known.length > 0 ? Math.min(...known) : null;
}
