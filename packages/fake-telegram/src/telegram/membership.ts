import type { User } from '@grammyjs/types';
import type { Chat, MemberStatus } from './chat.ts';
import { unixTime, type WireMessage, wireChat, wireMember } from './wire-format.ts';
import type { World } from './world.ts';

export interface StatusChange {
  readonly user: User;
  readonly status: MemberStatus;
  readonly by: User;
}

/** Changes someone's standing in a chat, and tells the bot what Telegram would tell it. */
export function changeStatus(world: World, chat: Chat, { user, status, by }: StatusChange): void {
  const before = chat.statusOf(user.id);
  if (before === status) return;
  const wasIn = chat.includes(user.id);
  chat.members.set(user.id, status);
  const change = {
    chat: wireChat(world, chat),
    from: by,
    date: unixTime(world.now()),
    old_chat_member: wireMember(chat, user, before),
    new_chat_member: wireMember(chat, user, status),
  };
  if (user.id === world.bot.id) world.updates.push({ my_chat_member: change });
  else if (chat.statusOf(world.bot.id) === 'administrator')
    world.updates.push({ chat_member: change });

  if (chat.type !== 'private' && wasIn !== chat.includes(user.id)) {
    const news = wasIn ? { left_chat_member: user } : { new_chat_members: [user] };
    pushServiceMessage(world, chat, { from: by, ...news });
  }
  world.announce({ kind: 'chat', chat });
}

/** Tells the bot that it has joined the supergroup that its group became, as a plain member. */
export function pushJoin(world: World, chat: Chat, by: User): void {
  if (!chat.includes(world.bot.id)) return;
  world.updates.push({
    my_chat_member: {
      chat: wireChat(world, chat),
      from: by,
      date: unixTime(world.now()),
      old_chat_member: wireMember(chat, world.bot, 'left'),
      new_chat_member: wireMember(chat, world.bot, 'member'),
    },
  });
}

/** Service messages reach any bot in the chat, admin or not. */
export function pushServiceMessage(
  world: World,
  chat: Chat,
  fields: Pick<WireMessage, 'from'> & Partial<WireMessage>,
): void {
  if (!chat.includes(world.bot.id)) return;
  const base = { message_id: chat.nextMessageId(), date: unixTime(world.now()) };
  world.updates.push({ message: { ...base, chat: wireChat(world, chat), ...fields } });
}
