import type { Pace } from '@golare/game';
import { groupStatus, parsePace, standingReply } from '@golare/screens';
import { Composer } from 'grammy';
import { requestSeat } from './joining.ts';
import { isAdmin, isAnonymousAdmin } from './member-status.ts';
import { attempt, languageHere, notify, refuse } from './responses.ts';
import { type Feature, onCommand, onGameTap, type PersonContext } from './triggers.ts';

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
  onGameTap(feature, 'rematch', async (ctx, { state }) => {
    if (ctx.chat.type === 'private') return;
    ctx.answer({});
    await open(ctx, state.pace);
    // Whoever asks for a rematch wants a seat, in the lobby that they or someone faster opened.
    const next = await ctx.store.games.liveInChat(ctx.chat.id);
    if (next?.state.phase.step === 'lobby') await requestSeat(ctx, next, null);
  });

  onGameTap(feature, 'start', (ctx, game) =>
    attempt(ctx, game, { type: 'start', userId: ctx.from.id }),
  );
  onGameTap(feature, 'addStandIn', (ctx, game) =>
    attempt(ctx, game, { type: 'add_stand_in', userId: ctx.from.id }),
  );
  onGameTap(feature, 'removeStandIn', (ctx, game) =>
    attempt(ctx, game, { type: 'remove_stand_in', userId: ctx.from.id }),
  );
  return feature;
}

async function open(ctx: PersonContext, pace: Pace | null): Promise<void> {
  const { id: chatId, title } = ctx.chat;
  const live = await ctx.store.games.liveInChat(chatId);
  if (live) {
    const waiting = live.state.phase.step === 'lobby' && !ctx.callbackQuery;
    return waiting
      ? ctx.say(groupStatus(live.state))
      : notify(ctx, live.state.language, 'gameRunning');
  }
  const { settings } = await ctx.store.groups.load(chatId);
  const { language, timeZone, callOuts } = settings;
  if (!isAdmin(await ctx.member(chatId, ctx.me.id))) {
    return ctx.say(standingReply(language, ['needsAdmin']));
  }
  await ctx.store.groups.save({ chatId, title });
  const opened = await ctx.openLobby({
    language,
    timeZone,
    callOuts,
    pace: pace ?? settings.pace,
    openedBy: isAnonymousAdmin(ctx) ? null : ctx.from.id,
  });
  if (!opened.ok) refuse(ctx, language, opened.refusal);
}
