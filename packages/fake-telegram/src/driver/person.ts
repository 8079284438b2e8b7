import type { User } from '@grammyjs/types';
import { Chat, type ChatMessage } from '../telegram/chat.ts';
import { startCommandOf } from '../telegram/deep-link.ts';
import { changeStatus, pushServiceMessage } from '../telegram/membership.ts';
import type { CallbackAnswer } from '../telegram/taps.ts';
import { wireMessage } from '../telegram/wire-format.ts';
import type { World } from '../telegram/world.ts';
import { Conversation } from './conversation.ts';
import { findButton, type Label } from './labels.ts';
import { type EmojiReaction, react, reword, type SayOptions, speak } from './speak.ts';
import { transcriptOf } from './transcript.ts';
import { type WaitOptions, within } from './wait-for.ts';

export interface PersonOptions {
  readonly id?: number;
  readonly lastName?: string;
  readonly username?: string;
  readonly language?: string;
  readonly isBot?: boolean;
  /** Has written to the bot some time before, so it may send them DMs. */
  readonly started?: boolean;
}

/** A button by its label, or raw callback data, which need not be on the message. */
export type TapTarget = Label | { readonly data: string };

const FIRST_USER_ID = 1000;

/** Someone with a Telegram app. */
export class Person {
  user: User;
  /** Their private chat with the bot. */
  readonly dm: Conversation;
  readonly #world: World;

  constructor(world: World, name: string, options: PersonOptions) {
    const { id = FIRST_USER_ID + world.users.size, isBot = false, username } = options;
    const details = { last_name: options.lastName, username, language_code: options.language };
    this.user = { id, is_bot: isBot, first_name: name, ...details };
    this.dm = new Conversation(world, new Chat({ id, type: 'private', title: name }));
    this.#world = world;
    world.users.set(id, this.user);
    world.chats.set(id, this.dm.chat);
    if (options.started) this.dm.chat.members.set(world.bot.id, 'member');
  }

  get id(): number {
    return this.user.id;
  }

  get name(): string {
    return this.user.first_name;
  }

  say({ chat }: Conversation, text: string, options: SayOptions = {}): ChatMessage {
    const { bot } = this.#world;
    if (chat === this.dm.chat) {
      if (chat.statusOf(bot.id) === 'kicked') this.unblock();
      chat.members.set(bot.id, 'member');
    } else if (!chat.includes(this.id)) {
      throw new Error(`${this.name} is not in ${chat.title}: add them first.`);
    }
    return speak(this.#world, chat, { ...options, from: this.user, text });
  }

  edit(message: ChatMessage, text: string): void {
    if (message.from.id !== this.id) throw new Error(`${this.name} did not write that message.`);
    reword(this.#world, this.#chatOf(message), message, text);
  }

  react(message: ChatMessage, emoji: EmojiReaction['emoji'] = '👍'): void {
    react(this.#world, this.#chatOf(message), { user: this.user, message, emoji });
  }

  pin(message: ChatMessage): void {
    const chat = this.#chatOf(message);
    chat.pinned.add(message);
    const pinned = { ...wireMessage(this.#world, chat, message), reply_to_message: undefined };
    pushServiceMessage(this.#world, chat, { from: this.user, pinned_message: pinned });
  }

  /** Writes to the bot in private. */
  tell(text: string, options?: SayOptions): ChatMessage {
    return this.say(this.dm, text, options);
  }

  /** Opens a `t.me` link to the bot, which sends `/start` with the link's payload. */
  follow(url: string): ChatMessage {
    const command = startCommandOf(url, this.#world.bot.username);
    if (!command) throw new Error(`${url} is no link to @${this.#world.bot.username}.`);
    return this.tell(command);
  }

  /** Taps a button, and fails unless the bot answers. */
  async tap(
    message: ChatMessage,
    target: TapTarget,
    options?: WaitOptions,
  ): Promise<CallbackAnswer> {
    const what = `an answer to ${this.name}'s tap on message ${message.id}`;
    const chats = [this.#chatOf(message)];
    return within(this.#world, this.press(message, target), { what, chats, ...options });
  }

  /** Taps a button that the bot may never answer. A link button answers with its link. */
  press(message: ChatMessage, target: TapTarget): Promise<CallbackAnswer> {
    const isRaw = typeof target === 'object' && 'data' in target;
    const button = isRaw
      ? { callback_data: target.data, url: undefined }
      : findButton(message, target);
    if (!button)
      throw new Error(`No button ${target} on this message:\n${transcriptOf([message])}`);
    if (button.url) return Promise.resolve({ text: '', alert: false, url: button.url });

    const world = this.#world;
    const id = `${world.updates.nextId}${this.id}`;
    const answer = world.taps.open(id);
    // A tap goes to the bot that sent the message.
    if (message.from.is_bot && message.from.id !== world.bot.id) return answer;
    world.updates.push({
      callback_query: {
        id,
        from: this.user,
        chat_instance: String(message.chatId),
        message: wireMessage(world, this.#chatOf(message), message),
        data: button.callback_data,
      },
    });
    return answer;
  }

  block(): void {
    this.#setBotStatus('kicked');
  }

  unblock(): void {
    this.#setBotStatus('member');
  }

  /** Deletes their account, which the bot learns only when it writes to them. */
  deactivate(): void {
    this.dm.chat.deactivated = true;
  }

  rename(name: string): void {
    this.user = { ...this.user, first_name: name };
    this.#world.users.set(this.id, this.user);
  }

  #setBotStatus(status: 'kicked' | 'member'): void {
    changeStatus(this.#world, this.dm.chat, { user: this.#world.bot, status, by: this.user });
  }

  #chatOf(message: ChatMessage): Chat {
    const chat = this.#world.chats.get(message.chatId);
    if (!chat) throw new Error('That message is from another sandbox.');
    return chat;
  }
}
