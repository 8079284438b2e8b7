import { z } from 'zod';
import { badRequest } from '../../telegram/api-error.ts';
import type { Chat, ChatMessage } from '../../telegram/chat.ts';
import { formatText } from '../../telegram/format-text.ts';
import { checkedKeyboard, markupSchema } from '../../telegram/keyboard.ts';
import { pushServiceMessage } from '../../telegram/membership.ts';
import type { FormattedText } from '../../telegram/parse-html.ts';
import { type WireMessage, wireMessage } from '../../telegram/wire-format.ts';
import type { World } from '../../telegram/world.ts';
import { field, integer, method, writableChat } from './method.ts';

const address = { chat_id: integer, message_id: integer };
const edit = z.object({ ...address, reply_markup: field(markupSchema).optional() });

export const editMessageText = method(
  { ...edit.shape, text: z.string().default(''), parse_mode: z.string().optional() },
  (world, params) => applyEdit(world, params, formatText(params.text, params.parse_mode)),
);

export const editMessageReplyMarkup = method(edit.shape, (world, params) =>
  applyEdit(world, params),
);

export const deleteMessage = method(address, (world, params) => {
  const chat = writableChat(world, params.chat_id);
  const message = messageTo('delete', chat, params.message_id);
  if (!message.fromBot && !mayManage(world, chat)) throw badRequest("message can't be deleted");
  world.remove(chat, message);
  return true;
});

export const pinChatMessage = method(address, (world, params) => {
  const chat = pinnableChat(world, params.chat_id);
  const message = messageTo('pin', chat, params.message_id);
  chat.pinned.add(message);
  const pinned = { ...wireMessage(world, chat, message), reply_to_message: undefined };
  pushServiceMessage(world, chat, { from: world.bot, pinned_message: pinned });
  world.announce({ kind: 'chat', chat });
  return true;
});

export const unpinChatMessage = method(
  { ...address, message_id: integer.optional() },
  (world, params) => {
    const chat = pinnableChat(world, params.chat_id);
    const messageId = params.message_id ?? [...chat.pinned].at(-1)?.id ?? 0;
    chat.pinned.delete(messageTo('unpin', chat, messageId));
    world.announce({ kind: 'chat', chat });
    return true;
  },
);

function applyEdit(world: World, params: z.infer<typeof edit>, text?: FormattedText): WireMessage {
  const chat = writableChat(world, params.chat_id);
  const message = messageTo('edit', chat, params.message_id);
  if (message.from.id !== world.bot.id) throw badRequest("message can't be edited");
  if (!chat.mayWrite(world.bot.id)) throw badRequest('CHAT_WRITE_FORBIDDEN');
  if (text && message.photo) throw badRequest('there is no text in the message to edit');
  const before = { text: message.text, entities: message.entities, buttons: message.buttons };
  const after = { ...before, ...text, buttons: checkedKeyboard(params.reply_markup) };
  if (JSON.stringify(after) === JSON.stringify(before)) {
    throw badRequest('message is not modified: the new content and reply markup are the same');
  }
  world.rates.spend(chat.id);
  world.edit(chat, message, after);
  return wireMessage(world, chat, message);
}

/** Messages from before an upgrade stay behind in the old group. */
function messageTo(verb: string, chat: Chat, messageId: number): ChatMessage {
  const message = chat.find(messageId);
  if (message?.chatId !== chat.id) throw badRequest(`message to ${verb} not found`);
  return message;
}

function pinnableChat(world: World, chatId: number): Chat {
  const chat = writableChat(world, chatId);
  if (mayManage(world, chat) && chat.botMayPin) return chat;
  throw badRequest('not enough rights to manage pinned messages in the chat');
}

function mayManage(world: World, chat: Chat): boolean {
  return chat.type === 'private' || chat.statusOf(world.bot.id) === 'administrator';
}
