import {
  type Command,
  DEFAULT_LANGUAGE,
  type Language,
  type Refusal,
  type RefusalCode,
} from '@golare/game';
import {
  type Content,
  isMenuTap,
  type NoticeId,
  noticeReply,
  noticeText,
  parseTap,
  refusalReply,
  refusalText,
} from '@golare/screens';
import type { StoredGame } from '@golare/store';
import { languageIn, liveGameIn } from '../chat-language.ts';
import type { GameContext } from '../context.ts';

/** The refusals that say a menu will never work again, as opposed to not now or not for you. */
const SPENT: ReadonlySet<RefusalCode> = new Set([
  'stale',
  'game_over',
  'already_started',
  'lobby_closed',
  'already_seated',
  'not_seated',
  'former_player',
  'seat_not_offered',
  'no_relays_left',
  'recipient_gone',
  'no_job_to_watch',
  'watch_spent',
  'investigation_spent',
  'jobs_over',
]);

/** Shows a short notice: as a pop-up after a tap, and as a reply after a message. */
export function notify(ctx: GameContext, language: Language, id: NoticeId): void {
  if (ctx.callbackQuery) ctx.answer({ text: noticeText(language, id) });
  else ctx.say(noticeReply(language, id));
}

/** Whether the bot may write to the sender, as it may to anyone who writes to it in private. */
export async function canWriteToSender(ctx: GameContext): Promise<boolean> {
  return ctx.chat?.type === 'private' || (await ctx.storedSender())?.reachable === true;
}

/** Answers by DM someone who wrote in a group, if they have started the bot. */
export async function sayInPrivate(
  ctx: GameContext & { from: { id: number } },
  content: Content,
): Promise<void> {
  if (await canWriteToSender(ctx)) ctx.say(content, ctx.from.id);
}

export function refuse(ctx: GameContext, language: Language, refusal: Refusal): void {
  if (ctx.callbackQuery) ctx.answer({ text: refusalText(language, refusal), alert: true });
  else ctx.say(refusalReply(language, refusal));
  if (SPENT.has(refusal.code)) spendMenu(ctx, refusalReply(language, refusal));
}

/** Puts an outcome in place of the tapped menu. Boards and cards are the game's own to close. */
export function spendMenu(ctx: GameContext, outcome: Content): void {
  if (isMenuTap(parseTap(ctx.callbackQuery?.data ?? ''))) ctx.replace(outcome);
}

/**
 * Plays a command, and explains a refusal. A tap that worked is answered once the commit is done;
 * a typed command needs no answer beyond the game's own messages.
 */
export async function attempt(
  ctx: GameContext,
  game: StoredGame,
  command: Command,
  confirmation?: NoticeId,
): Promise<boolean> {
  const { language } = game.state;
  const played = await ctx.play(game.id, command);
  if (!played.ok) refuse(ctx, language, played.refusal);
  else if (confirmation) notify(ctx, language, confirmation);
  else if (ctx.callbackQuery) ctx.answer({});
  return played.ok;
}

/** Finds this group's unfinished game. Where there is none, the sender is told so. */
export async function gameHere(
  ctx: GameContext & { chat: { id: number } },
): Promise<StoredGame | null> {
  const game = await ctx.store.games.liveInChat(ctx.chat.id);
  if (!game) notify(ctx, await languageHere(ctx), 'noGame');
  return game;
}

/** Answers someone who sits in no game that can be played. */
export async function explainNoSeat(ctx: GameContext, userId: number): Promise<void> {
  const isBroken = await ctx.store.games.hasUnreadable(userId);
  notify(ctx, await languageHere(ctx), isBroken ? 'broken' : 'notPlaying');
}

export async function liveGameHere({ chat, store }: GameContext): Promise<StoredGame | null> {
  return chat ? liveGameIn(store, chat.id) : null;
}

export async function languageHere({ chat, store }: GameContext): Promise<Language> {
  return chat ? languageIn(store, chat.id) : DEFAULT_LANGUAGE;
}

/** Shows the next page of a menu: in place of the tapped one, or as a reply to a command. */
export function showPage(ctx: GameContext, content: Content): void {
  // An edit cannot forbid forwarding, so a secret is always a new message.
  if (ctx.callbackQuery && !content.protect) ctx.replace(content);
  else ctx.say(content);
  if (ctx.callbackQuery) ctx.answer({});
}
