import { z } from 'zod';
import { badRequest } from '../../telegram/api-error.ts';
import { type Chat, type ChatMessage, GENERAL_TOPIC } from '../../telegram/chat.ts';
import { startCommandOf } from '../../telegram/deep-link.ts';
import { assertWellFormed, formatCaption, formatText } from '../../telegram/format-text.ts';
import { checkedKeyboard, markupSchema } from '../../telegram/keyboard.ts';
import { type WireMessage, wireMessage } from '../../telegram/wire-format.ts';
import type { MessageToPost, World } from '../../telegram/world.ts';
import { field, flag, integer, method, writableChat } from './method.ts';

const MAX_ANSWER = 200;
const MAX_PHOTO_BYTES = 10 * 1024 * 1024;
const PHOTO_SIGNATURE = /^(89504e47|ffd8ff)/;

const envelope = z.object({
  chat_id: integer,
  message_thread_id: integer.optional(),
  parse_mode: z.string().optional(),
  protect_content: flag,
  reply_markup: field(markupSchema).optional(),
  reply_parameters: field(
    z.object({ message_id: integer, allow_sending_without_reply: flag }),
  ).optional(),
});
type Envelope = z.infer<typeof envelope>;

export const sendMessage = method(
  { ...envelope.shape, text: z.string().default('') },
  (world, params) => send(world, params, formatText(params.text, params.parse_mode)),
);

export const sendPhoto = method(
  { ...envelope.shape, photo: z.instanceof(Buffer), caption: z.string().default('') },
  (world, { photo, caption, ...params }) => {
    if (photo.length > MAX_PHOTO_BYTES) throw badRequest('file is too big for a photo');
    if (!PHOTO_SIGNATURE.test(photo.toString('hex', 0, 4)))
      throw badRequest('IMAGE_PROCESS_FAILED');
    return send(world, params, { ...formatCaption(caption, params.parse_mode), photo });
  },
);

export const answerCallbackQuery = method(
  {
    callback_query_id: z.string(),
    text: z.string().default(''),
    show_alert: flag,
    url: z.string().optional(),
  },
  (world, { callback_query_id: id, text, show_alert: alert = false, url }) => {
    assertWellFormed(text);
    if (text.length > MAX_ANSWER) throw badRequest('MESSAGE_TOO_LONG');
    if (url && !startCommandOf(url, world.bot.username)) throw badRequest('URL_INVALID');
    world.taps.answer(id, { text, alert, url });
    return true;
  },
);

function send(world: World, params: Envelope, content: Omit<MessageToPost, 'from'>): WireMessage {
  const chat = writableChat(world, params.chat_id);
  const threadId = params.message_thread_id;
  if (threadId !== undefined && !chat.topics.has(threadId)) {
    throw badRequest('message thread not found');
  }
  if (!chat.mayWrite(world.bot.id)) {
    const kind = content.photo ? 'photos' : 'text messages';
    throw badRequest(`not enough rights to send ${kind} to the chat`);
  }
  if (chat.closedTopics.has(threadId ?? GENERAL_TOPIC)) throw badRequest('TOPIC_CLOSED');
  const buttons = checkedKeyboard(params.reply_markup);
  const replyTo = repliedTo(chat, params.reply_parameters);
  world.rates.spend(chat.id);
  const message = world.post(chat, {
    ...content,
    from: world.bot,
    buttons,
    replyTo,
    threadId,
    inTopic: threadId !== undefined,
    protected: params.protect_content ?? false,
  });
  return wireMessage(world, chat, message);
}

function repliedTo(chat: Chat, reply: Envelope['reply_parameters']): ChatMessage | undefined {
  if (!reply) return undefined;
  const message = chat.find(reply.message_id);
  if (message || reply.allow_sending_without_reply) return message;
  throw badRequest('message to be replied not found');
}
