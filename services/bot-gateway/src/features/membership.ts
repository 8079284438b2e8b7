import { allCommandNames, type StandingRemark, standingReply } from '@golare/screens';
import { Composer } from 'grammy';
import type { ChatMemberUpdated } from 'grammy/types';
import { languageHere, notify } from './responses.ts';
import { isAdmin, isAnonymousAdmin, isPresent } from './standing.ts';
import type { Feature, PersonContext } from './triggers.ts';

/** Who can be reached and who is in the group, the bot included. It comes before all commands. */
export function membership(): Feature {
  const feature: Feature = new Composer();

  const inPrivate = feature.chatType('private');
  inPrivate.on('my_chat_member', (ctx) =>
    isPresent(ctx.myChatMember.new_chat_member) ? meet(ctx) : ctx.losePlayer(ctx.from.id),
  );
  inPrivate.on(['message', 'callback_query'], async (ctx, next) => {
    await meet(ctx);
    await next();
  });

  const inGroup = feature.chatType(['group', 'supergroup']);
  inGroup.on('my_chat_member', (ctx) => botStandingChanged(ctx, ctx.myChatMember));
  inGroup.on('chat_member', async (ctx) => {
    const member = ctx.chatMember.new_chat_member;
    if (!isPresent(member)) await memberLeft(ctx, member.user.id);
  });
  inGroup.on('message:left_chat_member', (ctx) => memberLeft(ctx, ctx.message.left_chat_member.id));
  inGroup.on('message', async (ctx, next) => {
    if (!ctx.message.sender_chat || isAnonymousAdmin(ctx)) return next();
    if (ctx.hasCommand(allCommandNames())) notify(ctx, await languageHere(ctx), 'channel');
  });
  return feature;
}

/** Any sign of life in private ends a block, even if Telegram's own word of it was missed. */
async function meet(ctx: PersonContext): Promise<void> {
  const { id: userId, username } = ctx.from;
  const { players, games } = ctx.store;
  if (!ctx.myChatMember && (await players.load(userId))?.reachable) return;
  for (const { id } of await games.liveOf(userId)) {
    await ctx.play(id, { type: 'player_unblocked', userId });
  }
  await players.meet({ userId, username });
}

async function memberLeft(ctx: PersonContext, userId: number): Promise<void> {
  if (userId === ctx.me.id) return ctx.loseGroup();
  const game = await ctx.store.games.liveInChat(ctx.chat.id);
  if (game) await ctx.play(game.id, { type: 'player_lost', userId, reason: 'left_group' });
}

async function botStandingChanged(ctx: PersonContext, change: ChatMemberUpdated): Promise<void> {
  if (!isPresent(change.new_chat_member)) return ctx.loseGroup();
  const hearing = isAdmin(change.new_chat_member);
  const say = async (...remarks: StandingRemark[]): Promise<void> =>
    ctx.say(standingReply(await languageHere(ctx), remarks));

  if (await ctx.store.games.liveInChat(ctx.chat.id)) {
    const changed = await ctx.store.groups.setHearing(ctx.chat.id, hearing);
    if (changed) await say(hearing ? 'hearingAgain' : 'demoted');
    return;
  }
  const next = hearing ? 'readyToPlay' : 'needsAdmin';
  if (!isPresent(change.old_chat_member)) await say('added', next);
  else if (hearing !== isAdmin(change.old_chat_member)) await say(next);
}
