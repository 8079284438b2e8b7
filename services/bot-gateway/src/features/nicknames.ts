import { checkNicknames, splitNicknames } from '@golare/behavior/nicknames';
import { type Content, nicknameCard, nicknamesRefused } from '@golare/screens';
import { rosterOf, type TitledGame } from '@golare/store';
import { Composer } from 'grammy';
import { ownGroup } from './consent.ts';
import { explainNoSeat, showPage } from './responses.ts';
import { type Feature, onCommand, onTap, type PersonContext } from './triggers.ts';

/**
 * Handles /smeknamn, which holds for every table that its sender sits at. It is private, since the
 * answer shows whether they have consented.
 */
export function nicknames(): Feature {
  const feature: Feature = new Composer();

  onCommand(feature, 'nickname', {
    private: async (ctx) => {
      const games = await ctx.store.games.liveOf(ctx.from.id);
      if (games.length === 0) await explainNoSeat(ctx, ctx.from.id);
      for (const game of games) ctx.say(await setOrShow(ctx, game, splitNicknames(ctx.match)));
    },
  });

  onTap(feature, 'clearNicknames', async (ctx, { chat }) => {
    const group = await ownGroup(ctx, chat);
    if (!group) return;
    const { chatId, title, settings } = group;
    await ctx.store.tipsAndNames.saveNicknames({ chatId, userId: ctx.from.id, nicknames: [] });
    showPage(ctx, nicknameCard({ chatId, title, language: settings.language }, []));
  });
  return feature;
}

/** Replaces the sender's nicknames in a game's group. With none wanted, it shows what they have. */
async function setOrShow(ctx: PersonContext, game: TitledGame, wanted: string[]): Promise<Content> {
  const { id, chatId, title, state } = game;
  const { language } = state;
  const group = { chatId, title, language };
  const userId = ctx.from.id;
  const people = await ctx.store.tipsAndNames.people(id);
  const own = people.find((person) => person.userId === userId);
  if (own?.heardSince == null) return nicknamesRefused(group, { code: 'not_listening' });
  if (wanted.length === 0) return nicknameCard(group, own.nicknames);

  const roster = rosterOf({ state, people });
  const refusal = checkNicknames(wanted, { owner: String(userId), roster, language });
  if (refusal) return nicknamesRefused(group, refusal);
  await ctx.store.tipsAndNames.saveNicknames({ chatId, userId, nicknames: wanted });
  return nicknameCard(group, wanted);
}
