import { isTimeZone } from '@golare/game';
import { settingsMenu, zoneMenu } from '@golare/screens';
import type { GroupSettings } from '@golare/store';
import { Composer } from 'grammy';
import { authorityOf } from './member-status.ts';
import { languageHere, notify, showPage } from './responses.ts';
import { type Feature, onCommand, onTap, type PersonContext } from './triggers.ts';

/** Handles a group's settings. Anyone may look; its admins and its game's host may change them. */
export function settings(): Feature {
  const feature: Feature = new Composer();

  onCommand(feature, 'settings', {
    group: (ctx) => change(ctx, ctx.match.trim() ? { timeZone: ctx.match.trim() } : {}),
  });
  onTap(feature, 'settings', (ctx, { page }) =>
    change(ctx, {}, page === 'zones' ? zoneMenu : settingsMenu),
  );
  onTap(feature, 'setLanguage', (ctx, { language }) => change(ctx, { language }));
  onTap(feature, 'setPace', (ctx, { pace }) => change(ctx, { pace }));
  onTap(feature, 'setCallOuts', (ctx, { answer }) => change(ctx, { callOuts: answer === 'yes' }));
  onTap(feature, 'setZone', (ctx, { zone }) => change(ctx, { timeZone: zone }));
  return feature;
}

/** Saves a change, which may be empty, and shows the menu as it then stands. */
async function change(
  ctx: PersonContext,
  changes: Partial<GroupSettings>,
  menu: typeof settingsMenu = settingsMenu,
): Promise<void> {
  const { id: chatId, type, title } = ctx.chat;
  if (type === 'private') return;
  if (Object.keys(changes).length > 0) {
    if (!(await mayChange(ctx))) return notify(ctx, await languageHere(ctx), 'notAllowed');
    if (changes.timeZone !== undefined && !isTimeZone(changes.timeZone)) {
      return notify(ctx, await languageHere(ctx), 'unknownZone');
    }
    await ctx.store.groups.save({ chatId, title, settings: changes });
  }
  showPage(ctx, menu((await ctx.store.groups.load(chatId)).settings));
}

async function mayChange(ctx: PersonContext): Promise<boolean> {
  const chatId = ctx.chat.id;
  const state = (await ctx.store.games.liveInChat(chatId))?.state;
  const { userId, isAdmin } = await authorityOf(ctx, { chatId, state });
  return isAdmin || userId === state?.host;
}
