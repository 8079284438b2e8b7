import { setTimeout as sleep } from 'node:timers/promises';
import type { Update, WebhookInfo } from '@grammyjs/types';
import type { UpdateQueue } from './update-queue.ts';

export interface WebhookTarget {
  readonly url: string;
  readonly secret: string | undefined;
  readonly connections: number;
}

/** The way from Telegram to the bot. */
export interface WebhookNetwork {
  /** Gives the answer's status, and rejects if there is none. */
  post(target: WebhookTarget, update: Update, stopping: AbortSignal): Promise<number>;
  sleep(ms: number): Promise<void>;
}

export const OVER_HTTP: WebhookNetwork = {
  async post({ url, secret }, update, stopping) {
    const response = await fetch(url, {
      method: 'POST',
      redirect: 'manual',
      headers: {
        'content-type': 'application/json',
        ...(secret ? { 'x-telegram-bot-api-secret-token': secret } : {}),
      },
      body: JSON.stringify(update),
      signal: AbortSignal.any([stopping]),
    });
    await response.arrayBuffer();
    return response.status;
  },
  sleep: (ms) => sleep(ms, undefined, { ref: false }),
};

interface WebhookParts {
  readonly updates: UpdateQueue;
  readonly webhookNetwork: WebhookNetwork;
  readonly now: () => number;
}

const FIRST_RETRY_MS = 100;
const LAST_RETRY_MS = 2000;

/** Posts updates in parallel, and each again and again until it gets a 2xx or expires. */
export class Webhook {
  readonly #target: WebhookTarget;
  readonly #updates: UpdateQueue;
  readonly #network: WebhookNetwork;
  readonly #stopping = new AbortController();
  readonly #inFlight = new Set<number>();
  readonly #busyChats = new Set<number>();
  #retryMs = FIRST_RETRY_MS;
  readonly #now: () => number;
  #lastError: Pick<WebhookInfo, 'last_error_date' | 'last_error_message'> = {};

  constructor(target: WebhookTarget, { updates, webhookNetwork, now }: WebhookParts) {
    this.#network = webhookNetwork;
    this.#now = now;
    this.#target = target;
    this.#updates = updates;
  }

  get info(): Omit<WebhookInfo, 'has_custom_certificate' | 'pending_update_count'> {
    const { url, connections } = this.#target;
    return { url, max_connections: connections, ...this.#lastError };
  }

  /** Starts as many deliveries as there is room for. One chat's messages go one at a time. */
  pump(): void {
    const { connections } = this.#target;
    if (this.#stopping.signal.aborted || this.#inFlight.size >= connections) return;
    for (const update of this.#updates.peek(connections * 10)) {
      if (this.#inFlight.size >= connections) return;
      const chatId = update.message?.chat.id;
      const waits = chatId !== undefined && this.#busyChats.has(chatId);
      if (!waits && !this.#inFlight.has(update.update_id)) void this.#deliver(update, chatId);
    }
  }

  stop(): void {
    this.#stopping.abort();
  }

  async #deliver(update: Update, chatId: number | undefined): Promise<void> {
    this.#inFlight.add(update.update_id);
    if (chatId !== undefined) this.#busyChats.add(chatId);
    try {
      await this.#post(update);
      this.#retryMs = FIRST_RETRY_MS;
      this.#updates.confirm(update.update_id);
    } catch (error) {
      this.#lastError = {
        last_error_date: Math.floor(this.#now() / 1000),
        last_error_message: error instanceof Error ? error.message : String(error),
      };
      await this.#network.sleep(this.#retryMs);
      this.#retryMs = Math.min(this.#retryMs * 2, LAST_RETRY_MS);
    }
    this.#inFlight.delete(update.update_id);
    if (chatId !== undefined) this.#busyChats.delete(chatId);
    this.pump();
  }

  async #post(update: Update): Promise<void> {
    const status = await this.#network.post(this.#target, update, this.#stopping.signal);
    if (status >= 300) throw new Error(`Wrong response from the webhook: ${status}`);
  }
}
