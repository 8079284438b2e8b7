import { coveredSeatOf, seatOf } from '@golare/game';
import {
  gameChoice,
  groupStatus,
  historyReply,
  type MenuTopic,
  seatMenu,
  silencesGroup,
} from '@golare/screens';
import type { StoredGame } from '@golare/store';
import { Composer } from 'grammy';
import { isAnonymousAdmin, isOutsider } from './member-status.ts';
import { keepWrittenNote, offerWrittenNote } from './notes.ts';
import {
  attempt,
  canWriteToSender,
  explainNoSeat,
  gameHere,
  languageHere,
  notify,
  refuse,
  sayInPrivate,
  showPage,
} from './responses.ts';
import { offerTip } from './tips.ts';
import { type Feature, onCommand, onGameTap, type PersonContext } from './triggers.ts';

/** Handles commands about one's own seat. In private, someone in several games picks one first. */
export function ownSeat(): Feature {
  const feature: Feature = new Composer();

  for (const topic of ['role', 'watch', 'investigate', 'tip'] as const) {
    onCommand(feature, topic, { private: (ctx) => inChosenGame(ctx, topic) });
  }
  onCommand(feature, 'relay', {
    private: async (ctx) => {
      if (ctx.match.trim()) await keepWrittenNote(ctx, ctx.match);
      await inChosenGame(ctx, 'relay');
    },
  });
  for (const topic of ['leave', 'back'] as const) {
    onCommand(feature, topic, {
      private: (ctx) => inChosenGame(ctx, topic),
      group: async (ctx) => {
        const game = await gameHere(ctx);
        if (game && isAnonymousAdmin(ctx)) notify(ctx, game.state.language, 'anonymous');
        else if (game) await serve(ctx, game, topic);
      },
    });
  }
  onCommand(feature, 'status', {
    private: (ctx) => inChosenGame(ctx, 'status'),
    group: async (ctx) => {
      const game = await gameHere(ctx);
      if (game) await showStatus(ctx, game);
    },
  });
  onCommand(feature, 'history', {
    private: (ctx) => inChosenGame(ctx, 'history'),
    group: async (ctx) => {
      const game = await gameHere(ctx);
      if (game) showHistory(ctx, game);
    },
  });

  onGameTap(feature, 'chooseGame', async (ctx, game, { topic }) => {
    // Callback data can be forged onto a group's message, where the answer would be public.
    if (ctx.chat.type === 'private') await serve(ctx, game, topic);
  });
  onGameTap(feature, 'leave', leave);
  onGameTap(feature, 'takeBack', takeBack);
  return feature;
}

/** A group in which the bot may not write cannot be answered, so the asker is told in private too. */
async function showStatus(ctx: PersonContext, { state }: StoredGame): Promise<void> {
  ctx.say(groupStatus(state));
  if (silencesGroup(state.hold?.reason)) await sayInPrivate(ctx, groupStatus(state));
}

/** A picture cannot take a menu's place, so it is always a new message. */
function showHistory(ctx: PersonContext, { state }: StoredGame): void {
  ctx.say(historyReply(state));
  if (ctx.callbackQuery) ctx.answer({});
}

async function inChosenGame(ctx: PersonContext, topic: MenuTopic): Promise<void> {
  const games = await ctx.store.games.liveOf(ctx.from.id);
  const [game, another] = games;
  if (!game) await explainNoSeat(ctx, ctx.from.id);
  else if (another) ctx.say(gameChoice(await languageHere(ctx), topic, games));
  else await serve(ctx, game, topic);
}

async function serve(ctx: PersonContext, game: StoredGame, topic: MenuTopic): Promise<void> {
  if (topic === 'leave') return leave(ctx, game);
  if (topic === 'back') return takeBack(ctx, game);
  if (topic === 'relay' && (await offerWrittenNote(ctx, game))) return;
  const { state } = game;
  const seat = seatOf(state, ctx.from.id);
  const covered = coveredSeatOf(state, ctx.from.id) !== null;
  if (topic === 'history') {
    if (seat !== null || covered) return showHistory(ctx, game);
  } else if (seat !== null) {
    return topic === 'tip'
      ? offerTip(ctx, game, seat)
      : showPage(ctx, seatMenu(state, seat, topic));
  }
  refuse(ctx, state.language, { code: covered ? 'seat_covered' : 'not_seated' });
}

async function leave(ctx: PersonContext, game: StoredGame): Promise<void> {
  // A running game announces the stand-in, but a lobby only edits its list.
  const confirmation = game.state.phase.step === 'lobby' ? 'left' : undefined;
  await attempt(ctx, game, { type: 'leave', userId: ctx.from.id }, confirmation);
}

async function takeBack(ctx: PersonContext, game: StoredGame): Promise<void> {
  const { state, chatId } = game;
  const userId = ctx.from.id;
  if (coveredSeatOf(state, userId) !== null) {
    if (!(await canWriteToSender(ctx))) return refuse(ctx, state.language, { code: 'cannot_dm' });
    if (await isOutsider(ctx, chatId)) return notify(ctx, state.language, 'notMember');
  }
  await attempt(ctx, game, { type: 'take_seat_back', userId });
}
