import { explainUnreadable } from '@golare/queues';
import { backoffMs, describeError } from '@golare/runtime';
import { DatabaseAwayError } from '@golare/store';
import { type ActiveGateway, LONGEST_BACKOFF_MS, persist } from '../active-gateway.ts';
import { KeyedQueue } from '../keyed-queue.ts';
import { isTemporary } from '../telegram/api-failure.ts';
import { chatIdOf, type StoredUpdate, storedUpdateSchema } from './stored-update.ts';

export interface UpdateHandler {
  /** Handles an update. `again` means that an earlier try may have done some of the work. */
  handle(stored: StoredUpdate, again: boolean): Promise<void>;
  /** Tells the sender, where that can be done, that the update could not be handled. */
  notifyFailure(stored: StoredUpdate): void;
}

/** The stored updates that are being handled. Chats run side by side, and each in order. */
export interface Inbox {
  deliver(stored: StoredUpdate): void;
  /** Starts handling the stored updates that are not in progress. */
  recover(): Promise<void>;
  /** Starts handling the parked updates that an operator has retried. */
  takeRetried(): Promise<void>;
  /** Resolves when the updates now in progress, from these chats or from all, are handled. */
  drained(chatIds?: readonly number[]): Promise<void>;
}

const MOST_ATTEMPTS = 5;
/** How many tries go uncounted while Telegram or the database does not answer. */
const UNCOUNTED_TRIES = 15;

export function createInbox(gateway: ActiveGateway, handler: UpdateHandler): Inbox {
  const { store, log, ending } = gateway;
  const chatQueue = new KeyedQueue<number>();
  const inProgress = new Set<number>();

  /** Counts a failed attempt. An unreachable database cannot count, so an outage parks nothing. */
  function isWorthRetrying(id: number, error: unknown): Promise<boolean> {
    const failure = { id, error: describeError(error), mostAttempts: MOST_ATTEMPTS };
    return store.updates.fail(failure).catch(() => true);
  }

  async function handleWithRetries(stored: StoredUpdate, recovered: boolean): Promise<void> {
    const id = stored.update.update_id;
    const trace = `update-${id}`;
    for (let tries = 1; !ending.aborted; tries++) {
      try {
        return await handler.handle(stored, recovered || tries > 1);
      } catch (error) {
        gateway.report(error, 'Could not handle an update', { trace });
        if (ending.aborted) return;
        const isOutage = isTemporary(error) || error instanceof DatabaseAwayError;
        const isUncounted = isOutage && tries <= UNCOUNTED_TRIES;
        if (!isUncounted && !(await isWorthRetrying(id, error))) {
          log.error({ trace }, 'Gave up on an update; see `golare jobs list --status parked`');
          return handler.notifyFailure(stored);
        }
        await gateway.pause(backoffMs(tries, LONGEST_BACKOFF_MS));
      }
    }
  }

  function take(stored: StoredUpdate, recovered: boolean): void {
    const id = stored.update.update_id;
    inProgress.add(id);
    void chatQueue.run(chatIdOf(stored), () =>
      handleWithRetries(stored, recovered).finally(() => inProgress.delete(id)),
    );
  }

  async function takeAgain(rows: readonly { id: number; payload: unknown }[]): Promise<void> {
    for (const { id, payload } of rows) {
      const stored = storedUpdateSchema.safeParse(payload).data;
      if (stored) take(stored, true);
      else await store.updates.fail({ id, error: explainUnreadable(payload), mostAttempts: 0 });
    }
  }

  async function recover(): Promise<void> {
    const request = { inHand: [...inProgress], mostAttempts: MOST_ATTEMPTS };
    await takeAgain(await store.updates.recover(request));
  }

  return {
    deliver: (stored) => take(stored, false),
    recover: () => persist(gateway, 'Could not read the stored updates', recover),
    takeRetried: async () => takeAgain(await store.updates.takeRetried()),
    drained: (chatIds) => chatQueue.drained(chatIds),
  };
}
