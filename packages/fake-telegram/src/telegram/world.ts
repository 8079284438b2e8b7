import { EventEmitter } from 'node:events';
import type { BotCommand, User } from '@grammyjs/types';
import type { Chat, ChatMessage, MessageBody, SavedChat } from './chat.ts';
import { type Limits, RateLimiter } from './rate-limits.ts';
import { Taps } from './taps.ts';
import { UpdateQueue } from './update-queue.ts';
import type { Webhook, WebhookNetwork } from './webhook.ts';

export type ChatChange =
  | {
      readonly kind: 'sent' | 'edited' | 'deleted';
      readonly chat: Chat;
      readonly message: ChatMessage;
    }
  | { readonly kind: 'chat'; readonly chat: Chat }
  | { readonly kind: 'traffic' };

export interface WorldOptions {
  readonly bot: User & { username: string };
  readonly limits: Limits;
  readonly now: () => number;
  readonly monotonic: () => number;
  readonly firstUpdateId: number;
  readonly webhookNetwork: WebhookNetwork;
}

/** The bot may have had some updates after a save, and would skip their ids as seen. */
const UNSAVED_UPDATES = 10_000;

export type MessageToPost = Pick<ChatMessage, 'from' | 'text' | 'entities'> &
  Partial<Omit<ChatMessage, 'id' | 'chatId' | 'order' | 'at' | 'fromBot' | 'edits'>>;

/** What the chats hold. Messages point to each other, which `v8.serialize` keeps and JSON does not. */
export interface SavedChats {
  readonly chats: readonly SavedChat[];
  readonly lastOrder: number;
  readonly nextUpdateId: number;
}

/** All that Telegram knows. The server changes it for the bot, and the driver for people. */
export class World {
  bot: WorldOptions['bot'];
  readonly now: () => number;
  readonly users = new Map<number, User>();
  /** An upgraded group is here under both its ids. */
  readonly chats = new Map<number, Chat>();
  /** Command menus, by `menuKey`. */
  readonly menus = new Map<string, readonly BotCommand[]>();
  readonly updates: UpdateQueue;
  readonly rates: RateLimiter;
  readonly taps: Taps;
  readonly webhookNetwork: WebhookNetwork;
  webhook: Webhook | null = null;
  readonly #anywhere = new EventEmitter().setMaxListeners(0);
  readonly #inChat = new WeakMap<Chat, EventEmitter>();
  #lastOrder = 0;

  constructor({ bot, limits, now, monotonic, firstUpdateId, webhookNetwork }: WorldOptions) {
    this.webhookNetwork = webhookNetwork;
    this.bot = bot;
    this.now = now;
    this.users.set(bot.id, bot);
    this.rates = new RateLimiter(limits, monotonic);
    this.taps = new Taps(now);
    this.updates = new UpdateQueue({
      now,
      firstId: firstUpdateId,
      onChange: () => {
        if (this.webhook) queueMicrotask(() => this.webhook?.pump());
        this.announce({ kind: 'traffic' });
      },
    });
  }

  /** Serves another bot from now on. It is in no chat, and gets none of the former one's updates. */
  replaceBot(bot: WorldOptions['bot']): void {
    this.bot = bot;
    this.users.set(bot.id, bot);
    this.webhook?.stop();
    this.webhook = null;
    this.updates.clear();
  }

  post(chat: Chat, content: MessageToPost): ChatMessage {
    const message: ChatMessage = {
      id: chat.nextMessageId(),
      chatId: chat.id,
      order: ++this.#lastOrder,
      at: this.now(),
      fromBot: content.from.id === this.bot.id,
      buttons: [],
      edits: 0,
      ...content,
    };
    chat.add(message);
    this.announce({ kind: 'sent', chat, message });
    return message;
  }

  edit(chat: Chat, message: ChatMessage, wording: MessageBody): void {
    const { text, entities, buttons } = message;
    const first = message.history?.first ?? { text, entities, buttons };
    const history = { first, at: this.now(), order: ++this.#lastOrder };
    Object.assign(message, wording, { history, edits: message.edits + 1 });
    this.announce({ kind: 'edited', chat, message });
  }

  remove(chat: Chat, message: ChatMessage): void {
    chat.remove(message);
    this.announce({ kind: 'deleted', chat, message });
  }

  saveChats(): SavedChats {
    const chats = [...new Set(this.chats.values())].map((chat) => chat.save());
    return { chats, lastOrder: this.#lastOrder, nextUpdateId: this.updates.nextId };
  }

  restoreChats({ chats, lastOrder, nextUpdateId }: SavedChats): void {
    for (const saved of chats) this.chats.get(saved.id)?.restore(saved);
    this.#lastOrder = lastOrder;
    this.updates.restartIds(nextUpdateId + UNSAVED_UPDATES);
  }

  announce(change: ChatChange): void {
    if (change.kind !== 'traffic') this.#inChat.get(change.chat)?.emit('change', change);
    this.#anywhere.emit('change', change);
  }

  /** Listens to the given chats, or to everything. Returns the way to stop. */
  subscribe(listener: (change: ChatChange) => void, chats?: readonly Chat[]): () => void {
    const emitters = chats?.map((chat) => this.#emitterOf(chat)) ?? [this.#anywhere];
    for (const emitter of emitters) emitter.on('change', listener);
    return () => {
      for (const emitter of emitters) emitter.off('change', listener);
    };
  }

  #emitterOf(chat: Chat): EventEmitter {
    const emitter = this.#inChat.get(chat) ?? new EventEmitter().setMaxListeners(0);
    this.#inChat.set(chat, emitter);
    return emitter;
  }
}
