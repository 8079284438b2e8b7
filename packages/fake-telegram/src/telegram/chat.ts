import type { MessageEntity, User } from '@grammyjs/types';
import type { InlineKeyboard } from './keyboard.ts';

/** One message as its readers see it. An edit changes it in place. */
export interface ChatMessage {
  readonly id: number;
  /** The id that its chat had when it was sent. */
  readonly chatId: number;
  /** Its place among the messages of all chats. */
  readonly order: number;
  readonly at: number;
  readonly from: User;
  readonly fromBot: boolean;
  /** The text or the caption, without markup. */
  text: string;
  entities: readonly MessageEntity[];
  buttons: InlineKeyboard;
  /** How many times it has been edited. */
  edits: number;
  /** What it held when it was sent, and when it last changed. Only an edited message has this. */
  history?: { readonly first: MessageBody; readonly at: number; readonly order: number };
  readonly photo?: Uint8Array;
  readonly sticker?: string;
  /** A voice note's length in seconds. */
  readonly voiceSeconds?: number;
  readonly replyTo?: ChatMessage;
  readonly threadId?: number;
  readonly inTopic?: boolean;
  readonly protected?: boolean;
}

export type MessageBody = Pick<ChatMessage, 'text' | 'entities' | 'buttons'>;

/** Someone `restricted` is in the chat and may not write. */
export type MemberStatus =
  'creator' | 'administrator' | 'member' | 'restricted' | 'left' | 'kicked';

/** The thread id of a forum's General topic, whose messages carry none. */
export const GENERAL_TOPIC = 1;

/** What a chat holds, apart from what it was created with. */
export interface SavedChat {
  readonly id: number;
  readonly members: readonly [number, MemberStatus][];
  readonly messages: readonly ChatMessage[];
  readonly pinned: readonly ChatMessage[];
  readonly lastMessageId: number;
}

const KEPT_MESSAGES = 5000;

/** A group or a DM. A group that becomes a supergroup stays one `Chat`, under a new id. */
export class Chat {
  id: number;
  type: 'private' | 'group' | 'supergroup';
  title: string;
  /** In a DM, only the bot: `left` until the person writes, and `kicked` while blocked. */
  readonly members = new Map<number, MemberStatus>();
  /** The forum's topics, by thread id. */
  readonly topics = new Set<number>();
  readonly closedTopics = new Set<number>();
  /** Pinned messages, in the order they were pinned. */
  readonly pinned = new Set<ChatMessage>();
  forum = false;
  /** Only admins may write. */
  locked = false;
  botMayPin = true;
  deactivated = false;
  readonly #messages = new Map<number, ChatMessage>();
  #lastMessageId = 0;

  constructor({ id, type, title }: Pick<Chat, 'id' | 'type' | 'title'>) {
    this.id = id;
    this.type = type;
    this.title = title;
  }

  get messages(): ChatMessage[] {
    return [...this.#messages.values()];
  }

  statusOf(userId: number): MemberStatus {
    return this.members.get(userId) ?? 'left';
  }

  includes(userId: number): boolean {
    return !['left', 'kicked'].includes(this.statusOf(userId));
  }

  mayWrite(userId: number): boolean {
    const status = this.statusOf(userId);
    return status === 'member' ? !this.locked : ['creator', 'administrator'].includes(status);
  }

  nextMessageId(): number {
    return ++this.#lastMessageId;
  }

  find(messageId: number): ChatMessage | undefined {
    return this.#messages.get(messageId);
  }

  add(message: ChatMessage): void {
    this.#messages.set(message.id, message);
    this.#messages.delete(message.id - KEPT_MESSAGES);
  }

  remove(message: ChatMessage): void {
    this.#messages.delete(message.id);
    this.pinned.delete(message);
  }

  save(): SavedChat {
    const { id, members, messages, pinned } = this;
    return {
      id,
      members: [...members],
      messages,
      pinned: [...pinned],
      lastMessageId: this.#lastMessageId,
    };
  }

  restore({ members, messages, pinned, lastMessageId }: SavedChat): void {
    for (const [userId, status] of members) this.members.set(userId, status);
    for (const message of messages) this.add(message);
    for (const message of pinned) this.pinned.add(message);
    this.#lastMessageId = lastMessageId;
  }
}
