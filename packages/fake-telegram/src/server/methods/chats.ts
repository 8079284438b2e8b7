import { z } from 'zod';
import { badRequest } from '../../telegram/api-error.ts';
import { changeStatus } from '../../telegram/membership.ts';
import { menuKey } from '../../telegram/menus.ts';
import { wireChat, wireMember, wireMessage } from '../../telegram/wire-format.ts';
import { field, integer, knownChat, languageCode, method, writableChat } from './method.ts';

const inChat = { chat_id: integer };
const menu = {
  scope: field(z.object({ type: z.string(), chat_id: integer.optional() })).default({
    type: 'default',
  }),
  language_code: languageCode,
};
const command = z.object({
  command: z.string().regex(/^[a-z0-9_]{1,32}$/, 'BOT_COMMAND_INVALID'),
  description: z.string().min(1).max(256),
});

export const getMe = method({}, (world) => ({
  ...world.bot,
  can_join_groups: true,
  can_read_all_group_messages: false,
  supports_inline_queries: false,
}));

export const getChat = method(inChat, (world, params) => {
  const chat = knownChat(world, params.chat_id);
  if (chat.statusOf(world.bot.id) === 'left') throw badRequest('chat not found');
  const pinned = [...chat.pinned].at(-1);
  return { ...wireChat(world, chat), pinned_message: pinned && wireMessage(world, chat, pinned) };
});

export const getChatMember = method({ ...inChat, user_id: integer }, (world, params) => {
  const chat = knownChat(world, params.chat_id);
  const user = world.users.get(params.user_id);
  if (!user) throw badRequest('user not found');
  return wireMember(chat, user, chat.statusOf(user.id));
});

export const getChatAdministrators = method(inChat, (world, params) => {
  const chat = knownChat(world, params.chat_id);
  if (chat.type === 'private') throw badRequest('there are no administrators in the private chat');
  return [...chat.members].flatMap(([id, status]) => {
    const user = world.users.get(id);
    const isAdmin = status === 'creator' || status === 'administrator';
    return user && isAdmin ? [wireMember(chat, user, status)] : [];
  });
});

export const sendChatAction = method({ ...inChat, action: z.string() }, (world, params) => {
  writableChat(world, params.chat_id);
  return true;
});

export const leaveChat = method(inChat, (world, params) => {
  const chat = knownChat(world, params.chat_id);
  if (chat.type === 'private') throw badRequest("can't leave a private chat");
  changeStatus(world, chat, { user: world.bot, status: 'left', by: world.bot });
  return true;
});

export const setMyCommands = method(
  { ...menu, commands: field(z.array(command).max(100)) },
  (world, params) => {
    world.menus.set(menuKey(params.scope, params.language_code), params.commands);
    return true;
  },
);

export const getMyCommands = method(
  menu,
  (world, params) => world.menus.get(menuKey(params.scope, params.language_code)) ?? [],
);
