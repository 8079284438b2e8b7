import { type GameSettings, isTimeZone } from '@golare/game';
import {
  type Content,
  roundLengths,
  type SettingsPage,
  settingsMenu,
  zoneMenu,
} from '@golare/screens';
import type { GroupSettings } from '@golare/store';
import { Composer } from 'grammy';
import { mayManageGroup } from './member-status.ts';
import { languageHere, notify, showPage } from './responses.ts';
import { type Feature, onCommand, onTap, type PersonContext } from './triggers.ts';

/** Handles a group's settings. Anyone may look; its admins and its latest host may change them. */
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
  onTap(feature, 'setDay', (ctx, { dayPreset }) => change(ctx, { dayPreset }));
  onTap(feature, 'setRoundLength', async (ctx, { seconds }) => {
    // A length that is not on offer may be too short to send, so its button counts as old.
    const isOffered = roundLengths(ctx.defaultRoundSeconds).includes(seconds);
    if (isOffered) await change(ctx, { quickRoundSeconds: seconds });
  });
  onTap(feature, 'setCallOuts', (ctx, { answer }) => change(ctx, { callOuts: answer === 'yes' }));
  onTap(feature, 'setZone', (ctx, { zone }) => change(ctx, { timeZone: zone }));
  return feature;
}

/** What the group's next game is played with. */
export function gameSettingsOf(ctx: PersonContext, group: GroupSettings): GameSettings {
  const { language, pace, timeZone, dayPreset, callOuts } = group;
  const quickRoundSeconds = group.quickRoundSeconds ?? ctx.defaultRoundSeconds;
  return { language, pace, timeZone, dayPreset, quickRoundSeconds, callOuts };
}

/** Saves a change, which may be empty, and shows the menu as it then stands. */
async function change(
  ctx: PersonContext,
  changes: Partial<GameSettings>,
  menu: (page: SettingsPage) => Content = settingsMenu,
): Promise<void> {
  if (ctx.chat.type === 'private') return;
  if (Object.keys(changes).length > 0) {
    if (!(await mayManageGroup(ctx))) return notify(ctx, await languageHere(ctx), 'notAllowed');
    if (changes.timeZone !== undefined && !isTimeZone(changes.timeZone)) {
      return notify(ctx, await languageHere(ctx), 'unknownZone');
    }
    await save(ctx, changes);
  }
  const state = (await ctx.store.games.liveInChat(ctx.chat.id))?.state;
  const { defaultRoundSeconds } = ctx;
  // A lobby shows its own, since it may have been opened with another pace than the group's.
  if (state?.phase.step === 'lobby')
    return showPage(ctx, menu({ current: state, defaultRoundSeconds }));
  const current = gameSettingsOf(ctx, (await ctx.store.groups.load(ctx.chat.id)).settings);
  showPage(ctx, menu({ current, running: state, defaultRoundSeconds }));
}

/** Changes the group's settings, and those of its lobby. A game that has been dealt keeps its own. */
async function save(ctx: PersonContext, changes: Partial<GameSettings>): Promise<void> {
  const { id: chatId, title } = ctx.chat;
  await ctx.store.groups.save({ chatId, title, settings: { ...changes, lastPace: changes.pace } });
  const game = await ctx.store.games.liveInChat(chatId);
  if (game) await ctx.play(game.id, { type: 'change_settings', settings: changes });
}
