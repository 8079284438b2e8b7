import type { Command, Language, Refusal } from '@golare/game';
import {
  type Content,
  DEFAULT_LANGUAGE,
  type NoticeId,
  noticeReply,
  noticeText,
  refusalReply,
  refusalText,
} from '@golare/screens';
import { type StoredGame, unlessUnreadable } from '@golare/store';
import type { GameContext } from '../context.ts';

/** Shows a short notice: as a pop-up after a tap, and as a reply after a message. */
export function notify(ctx: GameContext, language: Language, id: NoticeId): void {
  if (ctx.callbackQuery) ctx.answer({ text: noticeText(language, id) });
  else ctx.say(noticeReply(language, id));
}

export function refuse(ctx: GameContext, language: Language, refusal: Refusal): void {
  if (ctx.callbackQuery) ctx.answer({ text: refusalText(language, refusal), alert: true });
  else ctx.say(refusalReply(language, refusal));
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

/** Finds a chat's unfinished game: the group's own, or in a DM the person's newest. */
export async function liveGameHere({ chat, store }: GameContext): Promise<StoredGame | null> {
  if (!chat) return null;
  if (chat.type !== 'private') return store.games.liveInChat(chat.id);
  return (await store.games.liveOf(chat.id)).at(-1) ?? null;
}

/** Gives the running game's language, or else the group's. */
export async function languageHere(ctx: GameContext): Promise<Language> {
  const { chat, store } = ctx;
  if (!chat) return DEFAULT_LANGUAGE;
  const inPrivate = chat.type === 'private';
  const game = await liveGameHere(ctx).catch(unlessUnreadable);
  if (game) return game.state.language;
  const groupId = inPrivate ? (await store.players.consents(chat.id)).at(-1)?.chatId : chat.id;
  if (groupId === undefined) return DEFAULT_LANGUAGE;
  return (await store.groups.load(groupId)).settings.language;
}

/** Shows the next page of a menu: in place of the tapped one, or as a reply to a command. */
export function showPage(ctx: GameContext, content: Content): void {
  // An edit cannot forbid forwarding, so a secret is always a new message.
  if (ctx.callbackQuery && !content.protect) ctx.replace(content);
  else ctx.say(content);
  if (ctx.callbackQuery) ctx.answer({});
}
