import { allCommandNames, type RightsRemark, rightsReply } from '@golare/screens';
import { Composer } from 'grammy';
import type { ChatMemberUpdated } from 'grammy/types';
import { isAdmin, isAnonymousAdmin, isMuted, isPresent } from './member-status.ts';
import { languageHere, notify } from './responses.ts';
import type { Feature, PersonContext } from './triggers.ts';

/** How long after an upgrade to a supergroup its events may still come. */
const UPGRADE_MS = 300_000;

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
  inGroup.on('message:new_chat_title', (ctx) =>
    ctx.store.groups.save({ chatId: ctx.chat.id, title: ctx.message.new_chat_title }),
  );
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
  if (!ctx.myChatMember && (await ctx.storedSender())?.reachable) return;
  for (const { id } of await games.liveOf(userId)) {
    await ctx.play(id, { type: 'player_unblocked', userId });
  }
  await players.meet({ userId, username });
}

async function memberLeft(ctx: PersonContext, userId: number): Promise<void> {
  if (userId === ctx.me.id) return ctx.loseGroup();
  await ctx.store.lobbyAlerts.switch({ chatId: ctx.chat.id, userId, on: false });
  const game = await ctx.store.games.liveInChat(ctx.chat.id);
  if (game) await ctx.play(game.id, { type: 'player_lost', userId, reason: 'left_group' });
}

async function botStatusChanged(ctx: PersonContext, change: ChatMemberUpdated): Promise<void> {
  if (!isPresent(change.new_chat_member)) return ctx.loseGroup();
  const chatId = ctx.chat.id;
  const isUpgrade = await isPartOfUpgrade(ctx, change);
  // The events of an upgrade tell of standings that last a moment, so Telegram is asked instead.
  const member = (isUpgrade && (await ctx.member(chatId, ctx.me.id))) || change.new_chat_member;
  const canReadChat = isAdmin(member);
  const say = async (...remarks: RightsRemark[]): Promise<void> =>
    ctx.say(rightsReply(await languageHere(ctx), remarks));

  const game = await ctx.store.games.liveInChat(chatId);
  if (game) {
    const changed = await ctx.store.groups.setHearing(chatId, canReadChat);
    if (!isMuted(member)) {
      if (changed) await say(canReadChat ? 'hearingAgain' : 'demoted');
    } else if (!game.state.hold && game.state.pausedAt === null) {
      await ctx.play(game.id, { type: 'hold', reason: 'muted', since: ctx.now() });
    }
    return;
  }
  if (isUpgrade) return;
  const next = canReadChat ? 'readyToPlay' : 'needsAdmin';
  if (!isPresent(change.old_chat_member)) await say('added', next);
  else if (canReadChat !== isAdmin(change.old_chat_member)) await say(next);
}

/** Whether the bot seems to join a supergroup only because its group has just become one. */
async function isPartOfUpgrade(ctx: PersonContext, change: ChatMemberUpdated): Promise<boolean> {
  if (change.old_chat_member.status !== 'left') return false;
  const upgradedAt = await ctx.store.groups.upgradedAt(ctx.chat.id);
  return upgradedAt !== null && ctx.now() - upgradedAt < UPGRADE_MS;
}
