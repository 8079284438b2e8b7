import type { User } from '@grammyjs/types';
import { Chat, type ChatMessage, type MemberStatus } from '../telegram/chat.ts';
import { changeStatus, pushServiceMessage } from '../telegram/membership.ts';
import { wireChat } from '../telegram/wire-format.ts';
import type { World } from '../telegram/world.ts';
import { Conversation } from './conversation.ts';
import type { Person } from './person.ts';
import { type SayOptions, speak } from './speak.ts';

export interface GroupOptions {
  /** The first of them owns the group. */
  readonly members: readonly Person[];
  readonly admins?: readonly Person[];
  readonly id?: number;
  readonly title?: string;
  /** A basic group, unless given. */
  readonly type?: 'group' | 'supergroup' | 'forum';
  /** The bot is an admin, unless given. */
  readonly bot?: MemberStatus;
  readonly botMayPin?: boolean;
}

/** Which service messages tell of an upgrade: one in the old chat, and one in the new. */
export type UpgradeNotice = 'old-first' | 'new-first' | 'none';

const FIRST_GROUP_ID = -4000;
const SUPERGROUP_IDS = -1_000_000_000_000;
const ANONYMOUS_ADMIN = { id: 1087968824, is_bot: true, first_name: 'Group' };
const CHANNEL_SENDER = { id: 136817688, is_bot: true, first_name: 'Channel' };
const CHANNEL = { id: SUPERGROUP_IDS - 1, type: 'channel', title: 'News' } as const;

export class Group extends Conversation {
  readonly #owner: User;

  constructor(world: World, options: GroupOptions) {
    const { members, admins = [], title = 'Ligan', type = 'group' } = options;
    const [owner] = members;
    if (!owner) throw new Error('A group needs at least one member.');
    const basic = type === 'group';
    const id = options.id ?? FIRST_GROUP_ID - world.chats.size + (basic ? 0 : SUPERGROUP_IDS);
    super(world, new Chat({ id, title, type: basic ? 'group' : 'supergroup' }));
    this.#owner = owner.user;
    this.chat.forum = type === 'forum';
    this.chat.botMayPin = options.botMayPin ?? true;
    for (const member of members) this.chat.members.set(member.id, 'member');
    for (const admin of admins) this.chat.members.set(admin.id, 'administrator');
    this.chat.members.set(owner.id, 'creator').set(world.bot.id, options.bot ?? 'administrator');
    world.chats.set(id, this.chat);
  }

  add(person: Person): void {
    this.#set(person.user, 'member');
  }

  promote(person: Person): void {
    this.#set(person.user, 'administrator');
  }

  kick(person: Person): void {
    this.#set(person.user, 'kicked');
  }

  /** The person leaves of their own accord. */
  leave({ user }: Person): void {
    changeStatus(this.world, this.chat, { user, status: 'left', by: user });
  }

  promoteBot(): void {
    this.#set(this.world.bot, 'administrator');
  }

  /** Makes the bot an ordinary member, whether it was an admin or outside. */
  demoteBot(): void {
    this.#set(this.world.bot, 'member');
  }

  kickBot(): void {
    this.#set(this.world.bot, 'kicked');
  }

  rename(title: string): void {
    this.chat.title = title;
    pushServiceMessage(this.world, this.chat, { from: this.#owner, new_chat_title: title });
    this.world.announce({ kind: 'chat', chat: this.chat });
  }

  sayAsAnonymousAdmin(text: string, options?: SayOptions): ChatMessage {
    const senderChat = wireChat(this.world, this.chat);
    return speak(this.world, this.chat, { ...options, from: ANONYMOUS_ADMIN, senderChat, text });
  }

  sayAsChannel(text: string, options?: SayOptions): ChatMessage {
    const sender = { from: CHANNEL_SENDER, senderChat: CHANNEL };
    return speak(this.world, this.chat, { ...options, ...sender, text });
  }

  /** Becomes a supergroup with a new `id`. With no notice, only a 400 tells the bot. */
  upgrade(notice: UpgradeNotice = 'old-first'): void {
    const { world, chat } = this;
    if (chat.type !== 'group') throw new Error('Only a basic group can be upgraded.');
    const old = wireChat(world, chat);
    chat.id += SUPERGROUP_IDS;
    chat.type = 'supergroup';
    chat.pinned.clear();
    world.chats.set(chat.id, chat);
    const notices = [
      { from: this.#owner, chat: old, migrate_to_chat_id: chat.id },
      { from: ANONYMOUS_ADMIN, sender_chat: wireChat(world, chat), migrate_from_chat_id: old.id },
    ];
    if (notice === 'new-first') notices.reverse();
    if (notice !== 'none') for (const fields of notices) pushServiceMessage(world, chat, fields);
    world.announce({ kind: 'chat', chat });
  }

  /** Returns the new topic's thread id. */
  createTopic(): number {
    if (!this.chat.forum) throw new Error("Topics need a group of type 'forum'.");
    const topic = this.chat.nextMessageId();
    this.chat.topics.add(topic);
    return topic;
  }

  /** Deletes a topic and its messages, which the bot is not told. */
  deleteTopic(topic: number): void {
    this.chat.topics.delete(topic);
    for (const message of this.messages) if (message.threadId === topic) this.delete(message);
  }

  #set(user: User, status: MemberStatus): void {
    changeStatus(this.world, this.chat, { user, status, by: this.#owner });
  }
}
