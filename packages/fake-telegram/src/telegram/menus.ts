import type { BotCommand } from '@grammyjs/types';
import type { Chat } from './chat.ts';
import type { World } from './world.ts';

export function menuKey(scope: { type: string; chat_id?: number }, language: string): string {
  return `${scope.type}/${scope.chat_id ?? ''}/${language}`;
}

/** The menu that an ordinary member sees: the narrowest scope, in their language if there is one. */
export function menuIn(world: World, chat: Chat, language: string): readonly BotCommand[] {
  const scopes = [
    { type: 'chat', chat_id: chat.id },
    { type: chat.type === 'private' ? 'all_private_chats' : 'all_group_chats' },
    { type: 'default' },
  ];
  const keys = scopes.flatMap((scope) => [menuKey(scope, language), menuKey(scope, '')]);
  return keys.map((key) => world.menus.get(key)).find((menu) => menu?.length) ?? [];
}
