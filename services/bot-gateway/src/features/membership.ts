import { allCommandNames, type StandingRemark, standingReply } from '@golare/screens';
import { Composer } from 'grammy';
import type { ChatMemberUpdated } from 'grammy/types';
import { isAdmin, isAnonymousAdmin, isPresent } from './member-status.ts';
import { languageHere, notify } from './responses.ts';
import type { Feature, PersonContext } from './triggers.ts';

/** Tracks who can be reached and who is in the group, the bot included. It runs first. */
export function membership(): Feature {
  const feature: Feature = new Composer();

  const inPrivate = feature.chatType('private');
  inPrivate.on('my_chat_member', (ctx) =>
    isPresent(ctx.myChatMember.new_chat_member) ? markReachable(ctx) : ctx.losePlayer(ctx.from.id),
  );
  inPrivate.on(['message', 'callback_query'], async (ctx, next) => {
    await markReachable(ctx);
    await next();
  });

  const inGroup = feature.chatType(['group', 'supergroup']);
  inGroup.on('my_chat_member', (ctx) => botStatusChanged(ctx, ctx.myChatMember));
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

/** Marks the sender as reachable. Any DM ends a block, in case Telegram's update was missed. */
async function markReachable(ctx: PersonContext): Promise<void> {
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

async function botStatusChanged(ctx: PersonContext, change: ChatMemberUpdated): Promise<void> {
  if (!isPresent(change.new_chat_member)) return ctx.loseGroup();
  const canReadChat = isAdmin(change.new_chat_member);
  const say = async (...remarks: StandingRemark[]): Promise<void> =>
    ctx.say(standingReply(await languageHere(ctx), remarks));

  if (await ctx.store.games.liveInChat(ctx.chat.id)) {
    const changed = await ctx.store.groups.setHearing(ctx.chat.id, canReadChat);
    if (changed) await say(canReadChat ? 'hearingAgain' : 'demoted');
    return;
  }
  const next = canReadChat ? 'readyToPlay' : 'needsAdmin';
  if (!isPresent(change.old_chat_member)) await say('added', next);
  else if (canReadChat !== isAdmin(change.old_chat_member)) await say(next);
}
