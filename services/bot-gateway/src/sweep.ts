import type { ActiveGateway } from './active-gateway.ts';
import type { OrderRunner } from './orders/order-runner.ts';
import type { Inbox } from './receiving/inbox.ts';

/** How often to sweep. A single process loses no wake-ups, so there it only serves retries. */
const SWEEP_EVERY_MS = { shared: 2000, embedded: 6000 };
const PRUNE_EVERY_MS = { busy: 30_000, idle: 60_000 };
const BATCH = 500;
/** How long a task that was enqueued again is left to its job. */
const GRACE_MS = 5000;

/**
 * Makes up for lost jobs and wake-ups by reading the rows themselves, and prunes old ones. An idle
 * gateway only prunes, since each renewal of its lease tells whether there is anything to find.
 */
export async function sweep(
  gateway: ActiveGateway,
  { inbox, orders }: { inbox: Inbox; orders: OrderRunner },
  wakeAll: () => void,
): Promise<void> {
  const { store, queues, clock, timers, ending, activity } = gateway;

  async function findWork(): Promise<void> {
    const until = Math.floor(clock.now()) + GRACE_MS;
    queues.enqueue(await store.tasks.sweep({ limit: BATCH, until }));
    await orders.runWaiting();
    wakeAll();
    await inbox.takeRetried();
  }

  /** When pruning last found nothing more to delete. */
  let prunedAt = Number.NEGATIVE_INFINITY;
  const sincePruned = (): number => timers.monotonic() - prunedAt;
  while (!ending.aborted) {
    try {
      if (!activity.isIdle) await findWork();
      if (sincePruned() >= PRUNE_EVERY_MS.busy && !(await store.upkeep.prune())) {
        prunedAt = timers.monotonic();
      }
    } catch (error) {
      gateway.report(error, 'Could not sweep');
    }
    await gateway.pause(gateway.isEmbedded ? SWEEP_EVERY_MS.embedded : SWEEP_EVERY_MS.shared);
    await activity.rest(Math.max(PRUNE_EVERY_MS.idle - sincePruned(), 0));
  }
}
