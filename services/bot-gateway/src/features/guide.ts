import { NEWEST_RULES, type Rules, rulesOf } from '@golare/game';
import { help, rulesPage, welcome } from '@golare/screens';
import { Composer } from 'grammy';
import type { GameContext } from '../context.ts';
import { languageHere, liveGameHere, showPage } from './responses.ts';
import { type Feature, onCommand, onTap } from './triggers.ts';

/** Handles help and rules, which read the same in a group and in private. */
export function guide(): Feature {
  const feature: Feature = new Composer();

  onCommand(feature, 'help', { group: sayHelp, private: sayHelp });
  onCommand(feature, 'rules', { group: sayRules, private: sayRules });

  onTap(feature, 'rules', async (ctx, { language, page }) => {
    const content = rulesPage(language, page, await rulesHere(ctx));
    if (content) showPage(ctx, content);
  });
  onTap(feature, 'welcome', async (ctx, { language }) =>
    showPage(ctx, welcome(language, ctx.me.username)),
  );
  return feature;
}

/** The rules of the game that is on here, or else those of the next. */
async function rulesHere(ctx: GameContext): Promise<Rules> {
  const game = await liveGameHere(ctx);
  return game ? rulesOf(game.state) : NEWEST_RULES;
}

async function sayHelp(ctx: GameContext): Promise<void> {
  ctx.say(help(await languageHere(ctx)));
}

async function sayRules(ctx: GameContext): Promise<void> {
  const content = rulesPage(await languageHere(ctx), 0, await rulesHere(ctx));
  if (content) ctx.say(content);
}
