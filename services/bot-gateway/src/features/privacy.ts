import { consentSwitch, forgotten, privacyPolicy, recordSwitch } from '@golare/screens';
import { Composer } from 'grammy';
import { ownGroup } from './consent.ts';
import { showLobbyAlerts } from './lobby-alerts.ts';
import { languageHere, showPage } from './responses.ts';
import { type Feature, onCommand, onTap } from './triggers.ts';

/** Handles the privacy policy, changes of consent, and requests to be forgotten. */
export function privacy(): Feature {
  const feature: Feature = new Composer();

  onCommand(feature, 'privacy', {
    group: async (ctx) => ctx.say(privacyPolicy(await languageHere(ctx), 'group')),
    private: async (ctx) => {
      const language = await languageHere(ctx);
      ctx.say(privacyPolicy(language, 'private'));
      await showLobbyAlerts(ctx);
      const records = await ctx.store.record.own(ctx.from.id);
      for (const consent of await ctx.store.players.consents(ctx.from.id)) {
        const own = records.find(({ chatId }) => chatId === consent.chatId);
        ctx.say(recordSwitch(language, consent, own));
        ctx.say(consentSwitch(language, consent));
      }
    },
  });

  onTap(feature, 'listen', async (ctx, { chat, answer }) => {
    const group = await ownGroup(ctx, chat);
    if (!group) return;
    const { chatId, title } = group;
    const listen = answer === 'yes';
    await ctx.store.players.saveConsent({ chatId, userId: ctx.from.id, listen });
    showPage(ctx, consentSwitch(await languageHere(ctx), { chatId, title, listen }));
  });

  onCommand(feature, 'forget', {
    private: async (ctx) => {
      const language = await languageHere(ctx);
      const allGone = await ctx.store.players.forget(ctx.from.id);
      ctx.say(forgotten(language, allGone ? 'everything' : 'chat'));
    },
  });
  return feature;
}
