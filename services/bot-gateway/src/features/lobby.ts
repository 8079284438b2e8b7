import type { Pace } from '@golare/game';
import { groupStatus, lobbyAlert, parsePace, rightsReply } from '@golare/screens';
import { Composer } from 'grammy';
import { requestSeat } from './joining.ts';
import { authorityOf, isAdmin, isAnonymousAdmin, isMuted } from './member-status.ts';
import { attempt, languageHere, notify, refuse, sayInPrivate } from './responses.ts';
import { gameSettingsOf } from './settings.ts';
import { type Feature, onCommand, onGameTap, onTap, type PersonContext } from './triggers.ts';

const HOST_BUTTONS = [
  ['start', 'start'],
  ['addStandIn', 'add_stand_in'],
  ['removeStandIn', 'remove_stand_in'],
] as const;

/** Handles the opening of a lobby, and the host's buttons in it. */
export function lobby(): Feature {
  const feature: Feature = new Composer();

  onCommand(feature, 'newGame', {
    group: async (ctx) => {
      const word = ctx.match.trim();
      const pace = parsePace(word);
      if (word && !pace) notify(ctx, await languageHere(ctx), 'unknownPace');
      else await open(ctx, pace);
    },
  });
  // A rematch needs nothing of its game, which a player may have had erased.
  onTap(feature, 'rematch', async (ctx, { game }) => {
    if (ctx.chat.type === 'private') return;
    ctx.answer({});
    const { lastPace } = (await ctx.store.groups.load(ctx.chat.id)).settings;
    await open(ctx, lastPace ?? (await ctx.game(game))?.state.pace ?? null);
    // Whoever asks for a rematch wants a seat, in the lobby that they or someone faster opened.
    const next = await ctx.store.games.liveInChat(ctx.chat.id);
    if (next?.state.phase.step === 'lobby') await requestSeat(ctx, next, null);
  });

  for (const [kind, type] of HOST_BUTTONS) {
    onGameTap(feature, kind, async (ctx, game) =>
      attempt(ctx, game, { type, ...(await authorityOf(ctx, game)) }),
    );
  }
  onGameTap(feature, 'switchRole', async (ctx, game, { role, answer }) => {
    const authority = await authorityOf(ctx, game);
    await attempt(ctx, game, { type: 'switch_role', role, on: answer === 'yes', ...authority });
  });
  return feature;
}

async function open(ctx: PersonContext, pace: Pace | null): Promise<void> {
  const { id: chatId, title } = ctx.chat;
  const live = await ctx.store.games.liveInChat(chatId);
  if (live?.state.closing) return refuse(ctx, live.state.language, { code: 'closing' });
  if (live) {
    const waiting = live.state.phase.step === 'lobby' && !ctx.callbackQuery;
    return waiting
      ? ctx.say(groupStatus(live.state))
      : notify(ctx, live.state.language, 'gameRunning');
  }
  const { settings } = await ctx.store.groups.load(chatId);
  const { language } = settings;
  const bot = await ctx.member(chatId, ctx.me.id);
  if (bot && isMuted(bot)) return sayInPrivate(ctx, rightsReply(language, ['muted']));
  if (!isAdmin(bot)) return ctx.say(rightsReply(language, ['needsAdmin']));
  const lastPace = pace ?? settings.pace;
  await ctx.store.groups.save({ chatId, title, settings: { lastPace } });
  const setup = {
    ...gameSettingsOf(ctx, settings),
    pace: lastPace,
    openedBy: isAnonymousAdmin(ctx) ? null : ctx.from.id,
  };
  const opened = await ctx.openLobby(setup, (game) =>
    lobbyAlert(language, { chatId, title: title ?? null }, { botUsername: ctx.me.username, game }),
  );
  if (!opened.ok) refuse(ctx, language, opened.refusal);
}
