import type { Consent } from '@golare/store';
import type { PersonContext } from './triggers.ts';

/** The sender's answer about listening in a group, if they have given one. */
export async function consentIn(ctx: PersonContext, chatId: number): Promise<Consent | undefined> {
  const consents = await ctx.store.players.consents(ctx.from.id);
  return consents.find((consent) => consent.chatId === chatId);
}
