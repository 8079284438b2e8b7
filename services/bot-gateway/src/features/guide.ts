import { help, rulesPage, welcome } from '@golare/screens';
import { Composer } from 'grammy';
import type { GameContext } from '../context.ts';
import { languageHere, turnTo } from './responses.ts';
import { type Feature, onCommand, onTap } from './triggers.ts';

/** Help and rules, which read the same in a group and in private. */
export function guide(): Feature {
  const feature: Feature = new Composer();

  onCommand(feature, 'help', { group: sayHelp, private: sayHelp });
  onCommand(feature, 'rules', { group: sayRules, private: sayRules });

  onTap(feature, 'rules', async (ctx, { language, page }) => {
    const content = rulesPage(language, page);
    if (content) turnTo(ctx, content);
  });
  onTap(feature, 'welcome', async (ctx, { language }) =>
    turnTo(ctx, welcome(language, ctx.me.username)),
  );
  return feature;
}

async function sayHelp(ctx: GameContext): Promise<void> {
  ctx.say(help(await languageHere(ctx)));
}

async function sayRules(ctx: GameContext): Promise<void> {
  const content = rulesPage(await languageHere(ctx), 0);
  if (content) ctx.say(content);
}
