import {
  alertLink,
  lobbyAlertOffer,
  lobbyAlertSwitch,
  noLobbyAlerts,
  parseAlertLink,
} from '@golare/screens';
import { Composer } from 'grammy';
import { languageIn } from '../chat-language.ts';
import { isAnonymousAdmin, isKnownMember } from './member-status.ts';
import { canWriteToSender, languageHere, notify, showPage } from './responses.ts';
import { type Feature, onCommand, onTap, type PersonContext } from './triggers.ts';

/** Handles asking to be told of a group's next lobby, and stopping that. */
export function lobbyAlerts(): Feature {
  const feature: Feature = new Composer();

  onCommand(feature, 'notify', {
    group: async (ctx) => {
      const isOn = !isAnonymousAdmin(ctx) && (await switchOnFromGroup(ctx));
      ctx.say(lobbyAlertOffer(await languageHere(ctx), isOn));
    },
    private: async (ctx) => {
      if (!(await showLobbyAlerts(ctx))) ctx.say(noLobbyAlerts(await languageHere(ctx)));
    },
  });
  onTap(feature, 'askForAlert', async (ctx, { language }) => {
    if (ctx.chat.type === 'private') return;
    if (await switchOnFromGroup(ctx)) notify(ctx, language, 'alertOn');
    else ctx.answer({ url: alertLink(ctx.me.username, ctx.chat.id) });
  });

  feature.chatType('private').command('start', (ctx, next) => {
    const chat = parseAlertLink(ctx.match);
    return chat === null ? next() : switchInPrivate(ctx, chat, true);
  });
  onTap(feature, 'alert', async (ctx, { chat, answer }) => {
    if (ctx.chat.type === 'private') await switchInPrivate(ctx, chat, answer === 'yes');
  });
  return feature;
}

/** Shows each group whose lobbies the sender is told of, and tells whether there is any. */
export async function showLobbyAlerts(ctx: PersonContext): Promise<boolean> {
  const groups = await ctx.store.lobbyAlerts.of(ctx.from.id);
  for (const group of groups) ctx.say(lobbyAlertSwitch(await languageHere(ctx), group, true));
  return groups.length > 0;
}

/** It is false for someone whom the bot cannot write to. */
async function switchOnFromGroup(ctx: PersonContext): Promise<boolean> {
  const { id: chatId, title = null } = ctx.chat;
  const userId = ctx.from.id;
  await ctx.store.groups.save({ chatId, title: ctx.chat.title });
  if (!(await canWriteToSender(ctx))) return false;
  await ctx.store.lobbyAlerts.switch({ chatId, userId, on: true });
  ctx.say(lobbyAlertSwitch(await languageHere(ctx), { chatId, title }, true), userId);
  return true;
}

/** Anyone can type a group's id, so only a member is told of its lobbies, or even of its title. */
async function switchInPrivate(ctx: PersonContext, chat: number, on: boolean): Promise<void> {
  // The group may have become a supergroup since the button was sent.
  const { chatId, title } = await ctx.store.groups.load(chat);
  const userId = ctx.from.id;
  const wasOn = (await ctx.store.lobbyAlerts.of(userId)).some((group) => group.chatId === chatId);
  const mayKnow = wasOn || (await isKnownMember(ctx, chatId));
  const language = await languageIn(ctx.store, mayKnow ? chatId : userId);
  if (on && !mayKnow) return notify(ctx, language, 'notMember');
  await ctx.store.lobbyAlerts.switch({ chatId, userId, on });
  showPage(ctx, lobbyAlertSwitch(language, { chatId, title: mayKnow ? title : null }, on));
}
