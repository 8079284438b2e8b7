import { summarize } from '@golare/game';
import { fullRevealReply, parseRevealLink, revealLink } from '@golare/screens';
import type { StoredGame } from '@golare/store';
import { Composer } from 'grammy';
import { isKnownMember } from './member-status.ts';
import { canWriteToSender, languageHere, notify } from './responses.ts';
import { type Feature, onTap, type PersonContext } from './triggers.ts';

/** Handles the recap's button for the full reveal, which goes in private to whoever wants it. */
export function fullReveal(): Feature {
  const feature: Feature = new Composer();

  onTap(feature, 'reveal', (ctx, { game }) => reveal(ctx, game));
  feature.chatType('private').command('start', (ctx, next) => {
    const game = parseRevealLink(ctx.match);
    return game ? reveal(ctx, game) : next();
  });
  return feature;
}

async function reveal(ctx: PersonContext, gameId: string): Promise<void> {
  const game = await ctx.game(gameId);
  const content = game && fullRevealReply(game.state);
  if (!content) return notify(ctx, await languageHere(ctx), 'noReveal');
  const { language } = game.state;
  if (!(await mayRead(ctx, game))) return notify(ctx, language, 'revealNotYours');

  if (!(await canWriteToSender(ctx)))
    return ctx.answer({ url: revealLink(ctx.me.username, gameId) });
  ctx.say(content, ctx.from.id);
  if (ctx.callbackQuery) notify(ctx, language, 'revealSent');
}

/** It is for the game's players and its group. A link can be passed on, so others are asked about. */
async function mayRead(ctx: PersonContext, { chatId, state }: StoredGame): Promise<boolean> {
  if (ctx.chat.id === chatId || summarize(state).players.includes(ctx.from.id)) return true;
  return isKnownMember(ctx, chatId);
}
