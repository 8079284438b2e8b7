import type { MessageEntity, ReactionTypeEmoji, User } from '@grammyjs/types';
import type { Chat, ChatMessage } from '../telegram/chat.ts';
import { withDetectedEntities } from '../telegram/format-text.ts';
import { unixTime, type WireMessage, wireChat, wireMessage } from '../telegram/wire-format.ts';
import type { World } from '../telegram/world.ts';

export interface SayOptions {
  readonly replyTo?: ChatMessage;
  /** People linked where the text holds their first name. An `@username` needs no help. */
  readonly mentions?: readonly { readonly user: User }[];
  /** The forum topic to write in. */
  readonly topic?: number;
  /** A thread id on a message that is in no topic, as replies in a supergroup have. */
  readonly threadId?: number;
  /** Sends a photo, with the text as its caption. */
  readonly photo?: boolean;
  /** Sends the text, an emoji, as a sticker. */
  readonly sticker?: boolean;
  /** Sends a voice note of this length, with the text as its caption. */
  readonly voiceSeconds?: number;
  readonly forwardedFrom?: { readonly user: User };
}

export interface Utterance extends SayOptions {
  readonly from: User;
  readonly text: string;
  readonly senderChat?: WireMessage['sender_chat'];
}

/** Posts a person's message, and passes it on to the bot if the bot can hear it. */
export function speak(world: World, chat: Chat, utterance: Utterance): ChatMessage {
  const { from, text, replyTo, forwardedFrom, mentions = [] } = utterance;
  const topic = utterance.topic ?? (replyTo?.inTopic ? replyTo.threadId : undefined);
  const replyThread = chat.type === 'supergroup' ? (replyTo?.threadId ?? replyTo?.id) : undefined;
  const entities = mentions.map(({ user }) => textMention(text, user));
  const message = world.post(chat, {
    from,
    ...(utterance.sticker
      ? { text: '', entities: [], sticker: text }
      : withDetectedEntities({ text, entities })),
    photo: utterance.photo ? new Uint8Array() : undefined,
    voiceSeconds: utterance.voiceSeconds,
    replyTo,
    threadId: topic ?? utterance.threadId ?? replyThread,
    inTopic: topic !== undefined,
  });
  if (!botHears(world, chat, message)) return message;
  const date = unixTime(message.at);
  world.updates.push({
    message: {
      ...wireMessage(world, chat, message),
      sender_chat: utterance.senderChat,
      forward_origin: forwardedFrom && { type: 'user', date, sender_user: forwardedFrom.user },
    },
  });
  return message;
}

/** Gives a person's message new words. It keeps its date, and the bot hears of it as of any other. */
export function reword(world: World, chat: Chat, message: ChatMessage, text: string): void {
  world.edit(chat, message, { ...withDetectedEntities({ text, entities: [] }), buttons: [] });
  if (!botHears(world, chat, message)) return;
  const edit_date = unixTime(world.now());
  world.updates.push({ edited_message: { ...wireMessage(world, chat, message), edit_date } });
}

export interface EmojiReaction {
  readonly user: User;
  readonly message: ChatMessage;
  readonly emoji: ReactionTypeEmoji['emoji'];
}

/** In a group, only a bot that is an admin hears of reactions. */
export function react(world: World, chat: Chat, { user, message, emoji }: EmojiReaction): void {
  if (chat.type !== 'private' && chat.statusOf(world.bot.id) !== 'administrator') return;
  world.updates.push({
    message_reaction: {
      chat: wireChat(world, chat),
      message_id: message.id,
      user,
      date: unixTime(world.now()),
      old_reaction: [],
      new_reaction: [{ type: 'emoji', emoji }],
    },
  });
}

function textMention(text: string, user: User): MessageEntity {
  const offset = text.indexOf(user.first_name);
  if (offset === -1) throw new Error(`To mention ${user.first_name}, put that name in the text.`);
  return { type: 'text_mention', offset, length: user.first_name.length, user };
}

/** A bot that is no admin hears only commands that may be for it, and replies to itself. */
function botHears(world: World, chat: Chat, message: ChatMessage): boolean {
  if (!chat.includes(world.bot.id)) return false;
  if (chat.type === 'private' || chat.statusOf(world.bot.id) === 'administrator') return true;
  const [command, addressee = world.bot.username] = /^\/\w+(?:@(\w+))?/.exec(message.text) ?? [];
  if (command) return addressee.toLowerCase() === world.bot.username.toLowerCase();
  return message.replyTo?.fromBot ?? false;
}
