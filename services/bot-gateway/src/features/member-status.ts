import type { Authority, GameState } from '@golare/game';
import type { ChatMember } from 'grammy/types';
import type { PersonContext } from './triggers.ts';

export function isPresent(member: ChatMember): boolean {
  if (member.status === 'restricted') return member.is_member;
  return member.status !== 'left' && member.status !== 'kicked';
}

export function isMuted(member: ChatMember): boolean {
  return member.status === 'restricted' && !member.can_send_messages;
}

export function isAdmin(member: ChatMember | null): boolean {
  return member?.status === 'creator' || member?.status === 'administrator';
}

/** Whether the sender writes as the group itself, under the user id that all such admins share. */
export function isAnonymousAdmin(ctx: PersonContext): boolean {
  return ctx.message?.sender_chat?.id === ctx.chat.id;
}

/** Whether someone who comes by DM is outside the game's group, since a link can be passed on. */
export async function isOutsider(ctx: PersonContext, chatId: number): Promise<boolean> {
  if (ctx.chat.id === chatId) return false;
  const member = await ctx.member(chatId, ctx.from.id);
  return member !== null && !isPresent(member);
}

/** Whether Telegram confirms that the sender is in a group. */
export async function isKnownMember(ctx: PersonContext, chatId: number): Promise<boolean> {
  const member = await ctx.member(chatId, ctx.from.id);
  return member !== null && isPresent(member);
}

/** Tells who gives a command. Telegram is asked about admin rights only when they could matter. */
export async function authorityOf(
  ctx: PersonContext,
  { chatId, state }: { chatId: number; state?: GameState },
): Promise<Authority> {
  if (isAnonymousAdmin(ctx)) return { userId: null, isAdmin: true };
  const userId = ctx.from.id;
  if (state?.host === userId) return { userId };
  return { userId, isAdmin: isAdmin(await ctx.member(chatId, userId)) };
}

/** Whether the sender is an admin or the host, who between games is the last game's. */
export async function mayManageGroup(ctx: PersonContext): Promise<boolean> {
  const chatId = ctx.chat.id;
  const state = (await ctx.store.games.liveInChat(chatId))?.state;
  const host = state?.host ?? (await ctx.store.groups.load(chatId)).settings.lastHost;
  return ctx.from.id === host || (await authorityOf(ctx, { chatId })).isAdmin === true;
}
