import { setTimeout as sleep } from 'node:timers/promises';
import type { Update } from '@grammyjs/types';
import { conflict } from './api-error.ts';

export type UpdateBody = Omit<Update, 'update_id'>;

export interface Poll {
  readonly offset: number;
  readonly limit: number;
  readonly timeoutMs: number;
  /** Aborted when the poller hangs up. */
  readonly signal: AbortSignal;
}

export const TAP_KEPT_MS = 150_000;
const HANG_UP_GRACE_MS = 500;
/** The kinds of update that a bot gets only by naming them. */
const OPT_IN = ['chat_member', 'message_reaction', 'message_reaction_count'];
const MESSAGE_KEPT_MS = 24 * 3_600_000;

/** Updates that the bot has not yet confirmed, oldest first. */
export class UpdateQueue {
  readonly #pending = new Map<number, { update: Update; expiresAt: number }>();
  readonly #now: () => number;
  readonly #onChange: () => void;
  #nextId: number;
  #allowed: readonly string[] = [];
  #wakePoller: ((reason: 'update' | 'replaced') => void) | null = null;

  constructor(options: { now: () => number; firstId: number; onChange: () => void }) {
    this.#now = options.now;
    this.#nextId = options.firstId;
    this.#onChange = options.onChange;
  }

  get size(): number {
    return this.#pending.size;
  }

  get nextId(): number {
    return this.#nextId;
  }

  /** As after an idle week, when Telegram starts over from a random id. */
  restartIds(firstId: number): void {
    this.#nextId = firstId;
  }

  /** Leaving the list out keeps the last one. An empty list means all that are not opt-in. */
  allow(kinds: readonly string[] | undefined): void {
    this.#allowed = kinds ?? this.#allowed;
  }

  push(body: UpdateBody): void {
    const [kind = ''] = Object.keys(body);
    if (this.#allowed.length > 0 ? !this.#allowed.includes(kind) : OPT_IN.includes(kind)) return;
    const update = { update_id: this.#nextId++, ...body };
    const keptMs = body.callback_query ? TAP_KEPT_MS : MESSAGE_KEPT_MS;
    this.#pending.set(update.update_id, { update, expiresAt: this.#now() + keptMs });
    this.#wakePoller?.('update');
    this.#onChange();
  }

  /** The oldest updates that have not expired. */
  peek(limit: number): Update[] {
    const now = this.#now();
    const updates: Update[] = [];
    for (const [id, { update, expiresAt }] of this.#pending) {
      if (updates.length === limit) break;
      if (expiresAt > now) updates.push(update);
      else this.confirm(id);
    }
    return updates;
  }

  confirm(id: number): void {
    this.#pending.delete(id);
    this.#onChange();
  }

  clear(): void {
    this.#confirmBelow(Infinity);
  }

  async poll({ offset, limit, timeoutMs, signal }: Poll): Promise<Update[]> {
    this.dismissPoller();
    // An offset beyond every id so far is from before a restart of the ids, and is ignored.
    if (offset <= this.#nextId) this.#confirmBelow(offset < 0 ? this.#nextId + offset : offset);
    const ready = this.peek(limit);
    if (ready.length > 0 || timeoutMs <= 0) return ready;
    if ((await this.#sleep(timeoutMs, signal)) === 'replaced') {
      // A poller that hung up before it asked again has no rival, though the news may come late.
      await sleep(HANG_UP_GRACE_MS, undefined, { signal }).catch(() => undefined);
      if (signal.aborted) return [];
      throw conflict(
        'terminated by other getUpdates request; make sure that only one bot instance is running',
      );
    }
    return this.peek(limit);
  }

  dismissPoller(): void {
    this.#wakePoller?.('replaced');
  }

  #confirmBelow(offset: number): void {
    for (const id of this.#pending.keys()) {
      if (id >= offset) return;
      this.confirm(id);
    }
  }

  #sleep(timeoutMs: number, signal: AbortSignal): Promise<string> {
    return new Promise((resolve) => {
      const giveUp = (): void => wake('nothing');
      const timer = setTimeout(giveUp, timeoutMs);
      const wake = (reason: string): void => {
        clearTimeout(timer);
        signal.removeEventListener('abort', giveUp);
        this.#wakePoller = null;
        resolve(reason);
      };
      signal.addEventListener('abort', giveUp);
      this.#wakePoller = wake;
    });
  }
}
