import type { Consent, StoredGroup } from '@golare/store';
import type { PersonContext } from './triggers.ts';

/** The sender's answer about listening in a group, if they have given one. */
export async function consentIn(ctx: PersonContext, chatId: number): Promise<Consent | undefined> {
  const consents = await ctx.store.players.consents(ctx.from.id);
  return consents.find((consent) => consent.chatId === chatId);
}

/**
 * Loads the group that a private button names, which may have become a supergroup since. It gives
 * null outside a private chat, and for a group in which the sender was never asked to consent.
 */
export async function ownGroup(ctx: PersonContext, chatId: number): Promise<StoredGroup | null> {
  if (ctx.chat.type !== 'private') return null;
  const group = await ctx.store.groups.load(chatId);
  return (await consentIn(ctx, group.chatId)) ? group : null;
}
