import { commandNames, noticeText, refusalReply, setAsideReply } from '@golare/screens';
import type { UnreadableGameError } from '@golare/store';
import type { GameContext } from '../context.ts';
import { authorityOf } from '../features/member-status.ts';
import type { PersonContext } from '../features/triggers.ts';
import type { BrokenGames } from './broken-games.ts';

/**
 * Answers an update that ran into a game which cannot be read. Nobody knows who its host is, so any
 * of its players may end it, as may an admin.
 */
export async function serveBrokenGame(
  ctx: GameContext,
  error: UnreadableGameError,
  brokenGames: BrokenGames,
): Promise<void> {
  const { game } = error;
  const { players, isNews } = await brokenGames.setAside(game, error);
  const { language } = (await ctx.store.groups.load(game.chatId)).settings;
  const isInGroup = ctx.chat?.id === game.chatId;
  if (ctx.callbackQuery) return ctx.answer({ text: noticeText(language, 'broken'), alert: true });
  if (!ctx.message?.text || !ctx.from) return;

  const wantsToEnd: boolean = isInGroup && ctx.hasCommand(commandNames('cancel'));
  if (!wantsToEnd)
    return isNews && isInGroup ? undefined : ctx.say(setAsideReply(language, 'game'));
  const mayEnd =
    players.length === 0 ||
    players.includes(ctx.from.id) ||
    (await authorityOf(ctx as PersonContext, game)).isAdmin;
  if (mayEnd) await brokenGames.discard(game);
  else ctx.say(refusalReply(language, { code: 'not_seated' }));
}
