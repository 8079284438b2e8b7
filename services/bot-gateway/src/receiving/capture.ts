import { cleanChatText, isWorthKeeping } from '@golare/behavior/capture';
import { type CapturedLine, messageKeyOf, type NewUpdate } from '@golare/store';
import type { Message, MessageReactionUpdated, Update, User } from 'grammy/types';

export interface CaptureContext {
  readonly botUsername: string;
  readonly now: number;
}

export type CapturedChat = Pick<NewUpdate, 'line' | 'sign'>;

/** What a person can send other than text. */
const MEDIA = [
  'voice',
  'sticker',
  'photo',
  'video',
  'video_note',
  'animation',
  'audio',
  'document',
  'story',
  'poll',
  'dice',
  'location',
  'contact',
] as const satisfies readonly (keyof Message)[];

/** Whether Telegram wrote the message itself, to tell of a pin, say. */
export function isServiceMessage(message: Message): boolean {
  return !message.text && !message.caption && !MEDIA.some((kind) => kind in message);
}

/**
 * Extracts a person's own words from an update in a group, or else the time that they showed up.
 * The database keeps either only if that person plays and consents.
 */
export function captureChat(update: Update, context: CaptureContext): CapturedChat {
  const message = update.message ?? update.edited_message;
  const reaction = update.message_reaction;
  if ((message ?? reaction)?.chat.type === 'private') return {};
  if (message) return captureMessage(message, context);
  return reaction ? captureReaction(reaction, context) : {};
}

/** Telegram gives whole seconds. Within that second, the time of fetching is the best guess. */
function timeOf(date: number, { now }: CaptureContext): number {
  return Math.min(now, date * 1000 + 999);
}

function captureReaction(reaction: MessageReactionUpdated, context: CaptureContext): CapturedChat {
  const { chat, user, date } = reaction;
  return { sign: { chatId: chat.id, userId: user?.id ?? null, at: timeOf(date, context) } };
}

function captureMessage(message: Message, context: CaptureContext): CapturedChat {
  const { from, sender_chat: mask, edit_date: editDate } = message;
  const words = message.text ?? message.caption ?? '';
  const isService = isServiceMessage(message);
  if (!from || isService || message.is_automatic_forward || (from.is_bot && !mask)) return {};

  const at = timeOf(editDate ?? message.date, context);
  const sign = { chatId: message.chat.id, userId: mask ? null : from.id, at };
  if (mask ?? message.forward_origin ?? message.via_bot) return { sign };
  const isCommand = words.startsWith('/');
  const text = !isCommand && isWorthKeeping(words) ? cleanChatText(words) : '';
  // An edit that leaves nothing worth keeping must still take back what its line said.
  if (editDate) return { sign, line: { ...lineOf(message, from, context), text, edited: true } };
  if (text) return { line: { ...lineOf(message, from, context), text } };
  return isCommand ? {} : { sign };
}

function lineOf(message: Message, from: User, context: CaptureContext): Omit<CapturedLine, 'text'> {
  const { chat, reply_to_message: replied } = message;
  // Every message in a forum topic "answers" the one that opened the topic.
  const answered = replied?.forum_topic_created ? undefined : replied;
  const words = message.text ?? message.caption ?? '';
  const entities = message.entities ?? message.caption_entities ?? [];
  const linked = entities.flatMap((entity) => (entity.type === 'text_mention' ? entity.user : []));
  const tagged = entities.flatMap(({ type, offset, length }) =>
    type === 'mention' ? words.slice(offset + 1, offset + length) : [],
  );
  const addressed = [answered?.from?.username, ...linked.map((user) => user.username), ...tagged];
  return {
    chatId: chat.id,
    userId: from.id,
    username: from.username ?? null,
    at: timeOf(message.date, context),
    messageKey: messageKeyOf(chat.id, message.message_id),
    answersKey: answered && messageKeyOf(chat.id, answered.message_id),
    replyTo: answered?.from?.id ?? null,
    mentions: linked.map(({ id }) => id),
    toBot: addressed.some((name) => name?.toLowerCase() === context.botUsername.toLowerCase()),
  };
}
