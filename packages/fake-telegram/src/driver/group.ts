import type { User } from '@grammyjs/types';
import { Chat, type ChatMessage, GENERAL_TOPIC, type MemberStatus } from '../telegram/chat.ts';
import { changeStatus, pushJoin, pushServiceMessage } from '../telegram/membership.ts';
import { type WireMessage, wireChat } from '../telegram/wire-format.ts';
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

/**
 * In which order the bot is told of an upgrade. The old chat has a service message, and the new one
 * has another and a join event.
 */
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

  /** Takes the bot's right to write, and with it its rank. `promoteBot` gives both back. */
  muteBot(): void {
    if (this.chat.type === 'group') throw new Error('Only a supergroup can mute one member.');
    this.#set(this.world.bot, 'restricted');
  }

  /** Lets only admins write, or everyone again. The bot is not told. */
  setLocked(locked: boolean): void {
    this.chat.locked = locked;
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
    if (notice === 'new-first') pushJoin(world, chat, this.#owner);
    if (notice !== 'none') for (const fields of notices) pushServiceMessage(world, chat, fields);
    if (notice === 'old-first') pushJoin(world, chat, this.#owner);
    world.announce({ kind: 'chat', chat });
  }

  /** Returns the new topic's thread id. */
  createTopic(): number {
    if (!this.chat.forum) throw new Error("Topics need a group of type 'forum'.");
    let topic = this.chat.nextMessageId();
    if (topic === GENERAL_TOPIC) topic = this.chat.nextMessageId();
    this.chat.topics.add(topic);
    return topic;
  }

  /** Deletes a topic and its messages, which the bot is not told. */
  deleteTopic(topic: number): void {
    this.chat.topics.delete(topic);
    for (const message of this.messages) if (message.threadId === topic) this.delete(message);
  }

  /** Closes a topic, General unless given. The bot may not write there, since it manages no topics. */
  closeTopic(topic: number = GENERAL_TOPIC): void {
    this.chat.closedTopics.add(topic);
    this.#tellInTopic(topic, { forum_topic_closed: {} });
  }

  reopenTopic(topic: number = GENERAL_TOPIC): void {
    this.chat.closedTopics.delete(topic);
    this.#tellInTopic(topic, { forum_topic_reopened: {} });
  }

  #tellInTopic(topic: number, news: Partial<WireMessage>): void {
    const place =
      topic === GENERAL_TOPIC ? {} : { message_thread_id: topic, is_topic_message: true };
    pushServiceMessage(this.world, this.chat, { ...place, ...news, from: this.#owner });
  }

  #set(user: User, status: MemberStatus): void {
    changeStatus(this.world, this.chat, { user, status, by: this.#owner });
  }
}
