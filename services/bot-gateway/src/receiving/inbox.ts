import { explainUnreadable } from '@golare/queues';
import { backoffMs, describeError } from '@golare/runtime';
import { DatabaseAwayError } from '@golare/store';
import { type ActiveGateway, LONGEST_BACKOFF_MS, persist } from '../active-gateway.ts';
import { KeyedQueue } from '../keyed-queue.ts';
import { isPassing } from '../telegram/api-failure.ts';
import { chatIdOf, type StoredUpdate, storedUpdateSchema } from './stored-update.ts';

export interface UpdateHandler {
  /** `again`: an earlier try may have done some of the work. */
  handle(stored: StoredUpdate, again: boolean): Promise<void>;
  /** Tells the sender, where that can be done, that nothing came of it. */
  apologize(stored: StoredUpdate): void;
}

/** The stored updates that are being handled: chats side by side, each in order. */
export interface Inbox {
  deliver(stored: StoredUpdate): void;
  /** Takes up the stored updates that nobody has in hand. */
  recover(): Promise<void>;
  /** Takes up the parked updates that an operator has retried. */
  takeRetried(): Promise<void>;
  /** Resolves when the updates now in hand, from these chats or from all, have been handled. */
  passed(chatIds?: readonly number[]): Promise<void>;
}

const MOST_ATTEMPTS = 5;
/** Tries that an update is given for free while Telegram or the database does not answer. */
const FREE_TRIES = 15;

export function createInbox(duty: ActiveGateway, handler: UpdateHandler): Inbox {
  const { store, log, ending } = duty;
  const lanes = new KeyedQueue<number>();
  const inHand = new Set<number>();

  /** A database that is away cannot count the attempt either, so an outage parks nothing. */
  function isWorthRetrying(id: number, error: unknown): Promise<boolean> {
    const failure = { id, error: describeError(error), mostAttempts: MOST_ATTEMPTS };
    return store.updates.fail(failure).catch(() => true);
  }

  async function handleToTheEnd(stored: StoredUpdate, recovered: boolean): Promise<void> {
    const id = stored.update.update_id;
    const trace = `update-${id}`;
    for (let tries = 1; !ending.aborted; tries++) {
      try {
        return await handler.handle(stored, recovered || tries > 1);
      } catch (error) {
        duty.report(error, 'Could not handle an update', { trace });
        if (ending.aborted) return;
        const isAway = isPassing(error) || error instanceof DatabaseAwayError;
        const isFree = isAway && tries <= FREE_TRIES;
        if (!isFree && !(await isWorthRetrying(id, error))) {
          log.error({ trace }, 'Gave up on an update; see `golare jobs list --status parked`');
          return handler.apologize(stored);
        }
        await duty.pause(backoffMs(tries, LONGEST_BACKOFF_MS));
      }
    }
  }

  function take(stored: StoredUpdate, recovered: boolean): void {
    const id = stored.update.update_id;
    inHand.add(id);
    void lanes.run(chatIdOf(stored), () =>
      handleToTheEnd(stored, recovered).finally(() => inHand.delete(id)),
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
    const request = { inHand: [...inHand], mostAttempts: MOST_ATTEMPTS };
    await takeAgain(await store.updates.recover(request));
  }

  return {
    deliver: (stored) => take(stored, false),
    recover: () => persist(duty, 'Could not read the stored updates', recover),
    takeRetried: async () => takeAgain(await store.updates.takeRetried()),
    passed: (chatIds) => lanes.passed(chatIds),
  };
}
