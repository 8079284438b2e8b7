import type { BotCommand } from '@grammyjs/types';
import type { Chat, ChatMessage } from '../telegram/chat.ts';
import { menuIn } from '../telegram/menus.ts';
import type { ChatChange, World } from '../telegram/world.ts';
import { findButton, type Label, matches } from './labels.ts';
import { transcriptOf } from './transcript.ts';
import { type WaitOptions, waitFor } from './wait-for.ts';

export interface SearchOptions extends WaitOptions {
  /** Only messages sent later than this one, in whichever chat it is. */
  readonly after?: ChatMessage;
}

/** A group or a DM, as a test reads it. */
export class Conversation {
  readonly chat: Chat;
  protected readonly world: World;

  constructor(world: World, chat: Chat) {
    this.world = world;
    this.chat = chat;
  }

  get id(): number {
    return this.chat.id;
  }

  get messages(): ChatMessage[] {
    return this.chat.messages;
  }

  get botMessages(): ChatMessage[] {
    return this.messages.filter((message) => message.fromBot);
  }

  get pinned(): ChatMessage[] {
    return [...this.chat.pinned];
  }

  menu(language: string): readonly BotCommand[] {
    return menuIn(this.world, this.chat, language);
  }

  transcript(): string {
    return transcriptOf(this.messages);
  }

  /** The bot's newest message that has this button. */
  withButton(label: Label): ChatMessage | undefined {
    return this.messages.findLast((message) => findButton(message, label));
  }

  /** Waits for the bot's newest message that holds this text or passes this test. */
  waitForMessage(
    wanted: Label | ((message: ChatMessage) => boolean),
    { after, ...options }: SearchOptions = {},
  ): Promise<ChatMessage> {
    const fits = (message: ChatMessage): boolean =>
      message.order > (after?.order ?? 0) &&
      (typeof wanted === 'function' ? wanted(message) : matches(message.text, wanted));
    return waitFor(this.world, () => this.botMessages.findLast(fits), {
      what: `a message with ${wanted}`,
      ...options,
      chats: [this.chat],
    });
  }

  waitForButton(label: Label, options: SearchOptions = {}): Promise<ChatMessage> {
    const hasIt = (message: ChatMessage): boolean => findButton(message, label) !== undefined;
    return this.waitForMessage(hasIt, { what: `a button ${label}`, ...options });
  }

  /** Deletes a message, which the bot is not told. */
  delete(message: ChatMessage): void {
    this.world.remove(this.chat, message);
  }

  /** Returns the way to stop listening. */
  onChange(listener: (change: ChatChange) => void): () => void {
    return this.world.subscribe(listener, [this.chat]);
  }
}
