import type { Update } from 'grammy/types';
import { type ActiveGateway, persist } from '../active-gateway.ts';
import type { Sender } from '../outbound/sender.ts';
import { FloodGate } from './flood-gate.ts';
import type { Inbox } from './inbox.ts';
import { loneVotesIn } from './lone-votes.ts';
import { type KeptUpdate, type SortedUpdate, sortUpdate } from './sort-update.ts';
import { storeBatch } from './store-batch.ts';
import type { UpdateFeedStatus } from './update-feed-status.ts';

/**
 * A write this slow blocks the feed, since a hung database holds back votes as a failed one does.
 */
const SLOW_WRITE_MS = 1000;

/** Stores updates, and resolves once they are durable and so may be confirmed to Telegram. */
export type Intake = (updates: readonly Update[]) => Promise<void>;

export interface IntakeParts {
  readonly inbox: Inbox;
  readonly feed: UpdateFeedStatus;
  readonly sender: Pick<Sender, 'wake' | 'retryChat'>;
}

/** Stores updates a batch at a time. Those that come during one write share the next. */
export function createIntake(gateway: ActiveGateway, { inbox, feed, sender }: IntakeParts): Intake {
  const { queues, clock, timers, log, metrics } = gateway;
  const floodGate = new FloodGate();
  let writing: Promise<unknown> = Promise.resolve();
  let next: { batch: Map<number, KeptUpdate>; stored: Promise<void> } | null = null;

  function sort(update: Update): SortedUpdate {
    try {
      const botUsername = gateway.telegram.me.username;
      const timing = { now: Math.floor(clock.now()), isBacklog: feed.since === null };
      return sortUpdate(update, { botUsername, floodGate, ...timing });
    } catch {
      log.warn({ trace: `update-${update.update_id}` }, 'Ignored a malformed update');
      return { kind: 'ignored' };
    }
  }

  async function write(batch: readonly KeptUpdate[]): Promise<void> {
    if (batch.length === 0) return;
    let inDoubt = false;
    const trace = `update-${batch.find(({ kind }) => kind === 'line')?.id}`;
    const cancelTimer = timers.after(SLOW_WRITE_MS, () => feed.block());
    const { fresh, tasks } = await persist(gateway, 'Could not store updates', () =>
      storeBatch(gateway, batch, { trace, onSetAside: sender.wake }).catch((error: unknown) => {
        inDoubt = true;
        feed.block();
        throw error;
      }),
    ).finally(cancelTimer);
    queues.enqueue(tasks);
    if (tasks.length > 0) log.debug({ trace, updates: batch.length }, 'Stored chat lines');
    // A write that failed may have been stored all the same, and then its updates are not fresh.
    if (inDoubt) return inbox.recover();
    const isFresh = new Set(fresh);
    for (const kept of batch) {
      if ('payload' in kept && isFresh.has(kept.id)) inbox.deliver(kept.payload);
    }
  }

  /** Lets the commits of lone votes store them, which saves each a round trip before its answer. */
  async function take(batch: readonly KeptUpdate[]): Promise<void> {
    // A vote in a backlog may be what stopped the last gateway, and only a stored one can be parked.
    const votes = feed.since === null ? [] : loneVotesIn(batch);
    const others = batch.filter(({ id }) => !votes.some((vote) => vote.id === id));
    const [counted] = await Promise.all([Promise.all(votes.map(inbox.countAtOnce)), write(others)]);
    await write(votes.filter((_, index) => !counted[index]));
  }

  function openBatch(): NonNullable<typeof next> {
    const batch = new Map<number, KeptUpdate>();
    const stored = writing.then(() => {
      next = null;
      return take([...batch.values()]).finally(() => feed.unblock());
    });
    writing = stored.catch(() => undefined);
    return { batch, stored };
  }

  return async (updates) => {
    const sorted = updates.map(sort);
    for (const { kind } of sorted) metrics.updates.inc({ kind });
    const kept = sorted.filter((update) => 'id' in update);
    if (kept.length > 0) {
      gateway.activity.mark();
      next ??= openBatch();
      for (const update of kept) next.batch.set(update.id, update);
      await next.stored;
    }
    feed.markArrived(updates.length);
    for (const chatId of new Set(updates.map(chatShowingLife))) {
      if (chatId !== undefined) await sender.retryChat(chatId);
    }
  };
}

/** The chat in which something happened. The update may be of any shape. */
function chatShowingLife({ message, callback_query, my_chat_member }: Update): number | undefined {
  return (message ?? callback_query?.message ?? my_chat_member)?.chat?.id;
}
