import type { ChatMessage, Conversation, Group, Person } from '@golare/fake-telegram';
import type { Language, PublicView } from '@golare/game';
import type { ViewOf } from '../friends/friend-context.ts';

/** All that the page may reach: one person, their group and their own DM. */
export interface PageContext {
  readonly human: Person;
  readonly group: Group;
  readonly bot: { readonly first_name: string; readonly username: string };
  readonly viewOf: ViewOf;
  /** The group's latest game, whether or not the human has a seat in it. */
  readonly game: () => Promise<PublicView | null>;
  readonly clock: { now(): number };
  /** The page's language until a game has one of its own. */
  readonly language: Language;
  /** Moves the clock to the next thing that is due, and resolves once it has happened. */
  readonly skipAhead: () => Promise<void>;
}

export type ChatName = 'group' | 'dm';

export function chatsOf({ group, human }: PageContext): Record<ChatName, Conversation> {
  return { group, dm: human.dm };
}

export function chatNameOf(context: PageContext, message: ChatMessage): ChatName {
  return message.chatId === context.human.id ? 'dm' : 'group';
}

/** The page knows a message by its `order`, which is unique over both chats. */
export function findMessage(
  context: PageContext,
  key: number | undefined,
): ChatMessage | undefined {
  const messages = [...context.group.messages, ...context.human.dm.messages];
  return messages.find(({ order }) => order === key);
}
