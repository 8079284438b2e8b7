import { explainUnreadable } from '@golare/queues';
import { backoffMs, describeError } from '@golare/runtime';
import { type ActiveGateway, LONGEST_BACKOFF_MS, persist } from '../active-gateway.ts';
import { KeyedQueue } from '../keyed-queue.ts';
import { isOutage } from '../set-aside.ts';
import { apiFailureOf, isTemporary } from '../telegram/api-failure.ts';
import { within } from '../within.ts';
import { CrowdGate } from './crowd-gate.ts';
import type { LoneVote } from './lone-votes.ts';
import { chatIdOf, type StoredUpdate, storedUpdateSchema } from './stored-update.ts';

export interface UpdateHandler {
  /** Handles an update. `again` means that an earlier try may have done some of the work. */
  handle(stored: StoredUpdate, again: boolean): Promise<void>;
  /** Handles a vote that is not stored yet, if it counts. Otherwise it gives false and says nothing. */
  countVote(vote: LoneVote, again: boolean): Promise<boolean>;
  /** Tells the sender, where that can be done, that the update could not be handled. */
  notifyFailure(stored: StoredUpdate): Promise<void>;
}

/**
 * The stored updates that are being handled. Chats run side by side, and each in order, except
 * that one which waits for Telegram lets the others pass.
 */
export interface Inbox {
  deliver(stored: StoredUpdate): void;
  /**
   * Has a vote counted and stored by one commit, if its chat is idle. Unless it gives true, the vote
   * is still to be stored like any update.
   */
  countAtOnce(vote: LoneVote): Promise<boolean>;
  /** Starts handling the stored updates that are not in progress. */
  recover(): Promise<void>;
  /** Starts handling the parked updates that an operator has retried. */
  takeRetried(): Promise<void>;
  /** Resolves when the updates now in progress, from these chats or from all, are handled. */
  drained(chatIds?: readonly number[]): Promise<void>;
}

interface Work {
  readonly stored: StoredUpdate;
  readonly isRecovered: boolean;
  tries: number;
}

const UPGRADE_NOTICE_MS = 1000;
/** How long all other updates may wait for a vote's commit. It is safe to store the vote meanwhile. */
const VOTE_WAIT_MS = 250;
const MOST_ATTEMPTS = 5;
/** How many tries go uncounted while Telegram or the database does not answer. */
const UNCOUNTED_TRIES = 15;

export function createInbox(gateway: ActiveGateway, handler: UpdateHandler): Inbox {
  const { store, log, ending } = gateway;
  const chatQueue = new KeyedQueue<number>();
  const sideQueue = new KeyedQueue<string>();
  const crowdGate = new CrowdGate(gateway);
  const inProgress = new Set<number>();

  /** Counts a failed attempt. An unreachable database cannot count, so an outage parks nothing. */
  function isWorthRetrying(id: number, error: unknown): Promise<boolean> {
    const failure = { id, error: describeError(error), mostAttempts: MOST_ATTEMPTS };
    return store.updates.fail(failure).catch(() => true);
  }

  /**
   * Handles an update until it is done or parked. If Telegram is what it must wait for, it gives the
   * time to wait instead, so that it can leave its chat's queue meanwhile.
   */
  async function handle(work: Work): Promise<number | null> {
    const { stored } = work;
    const id = stored.update.update_id;
    const trace = `update-${id}`;
    while (!ending.aborted) {
      try {
        await handler.handle(stored, work.isRecovered || work.tries > 0);
        break;
      } catch (error) {
        gateway.report(error, 'Could not handle an update', { trace });
        if (ending.aborted) break;
        const isUncounted = ++work.tries <= UNCOUNTED_TRIES && isOutage(error);
        if (!isUncounted && !(await isWorthRetrying(id, error))) {
          log.error({ trace }, 'Gave up on an update; see `golare jobs list --status parked`');
          await handler.notifyFailure(stored);
          break;
        }
        const backoff = backoffMs(work.tries, LONGEST_BACKOFF_MS);
        const failure = apiFailureOf(error);
        if (isTemporary(error)) return failure.kind === 'flood' ? failure.retryAfterMs : backoff;
        await gateway.pause(backoff);
      }
    }
    inProgress.delete(id);
    return null;
  }

  function handleInTurn(work: Work): Promise<number | null> {
    return crowdGate.run(chatIdOf(work.stored), () => handle(work));
  }

  /** Lets an update wait outside its chat's queue, and join the end of it when its time is up. */
  function stepAside(work: Work, sideKey: string, firstWaitMs: number): void {
    void sideQueue.run(sideKey, async () => {
      for (let waitMs: number | null = firstWaitMs; waitMs !== null; ) {
        await gateway.pause(waitMs);
        waitMs = await chatQueue.run(chatIdOf(work.stored), () => handleInTurn(work));
      }
    });
  }

  function take(stored: StoredUpdate, isRecovered: boolean): void {
    const work = { stored, isRecovered, tries: 0 };
    const sideKey = sideKeyOf(stored);
    inProgress.add(stored.update.update_id);
    void chatQueue.run(chatIdOf(stored), async () => {
      if (mayBeUpgrade(stored)) return stepAside(work, sideKey, UPGRADE_NOTICE_MS);
      if (sideQueue.has(sideKey)) return stepAside(work, sideKey, 0);
      const waitMs = await handleInTurn(work);
      if (waitMs !== null) stepAside(work, sideKey, waitMs);
    });
  }

  async function countAtOnce(vote: LoneVote): Promise<boolean> {
    const chatId = chatIdOf(vote.payload);
    if (chatQueue.has(chatId) || ending.aborted) return false;
    const fail = (error: unknown): false => {
      gateway.report(error, 'Could not handle an update', { trace: `update-${vote.id}` });
      return false;
    };
    // If only the commit's answer was lost, nothing but a second try will answer the tap.
    const counted = chatQueue.run(chatId, () =>
      handler.countVote(vote, false).catch((error: unknown) => {
        fail(error);
        return handler.countVote(vote, true).catch(fail);
      }),
    );
    return (await within(VOTE_WAIT_MS, counted, gateway.timers)) ?? false;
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
    countAtOnce,
    recover: () => persist(gateway, 'Could not read the stored updates', recover),
    takeRetried: async () => takeAgain(await store.updates.takeRetried()),
    async drained(chatIds) {
      await chatQueue.drained(chatIds);
      if (!chatIds) await sideQueue.drained();
    },
  };
}

/** Names the updates that keep their order when one steps aside: one person's commands in a chat. */
function sideKeyOf(stored: StoredUpdate): string {
  const { message, my_chat_member, update_id } = stored.update;
  const sender = my_chat_member?.from ?? (message?.text ? message.from : undefined);
  return sender ? `${chatIdOf(stored)}/${sender.id}` : String(update_id);
}

/** An upgrade to a supergroup looks like being added to one, until the notice of it has come too. */
function mayBeUpgrade({ update: { my_chat_member: change } }: StoredUpdate): boolean {
  return change?.chat.type === 'supergroup' && change.old_chat_member.status === 'left';
}
