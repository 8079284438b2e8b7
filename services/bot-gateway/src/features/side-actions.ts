import type { CommandOf } from '@golare/game';
import { usedMenu } from '@golare/screens';
import type { StoredGame } from '@golare/store';
import { Composer } from 'grammy';
import { attempt } from './responses.ts';
import { type Feature, onGameTap, type PersonContext } from './triggers.ts';

/** Handles the buttons of /spana and /spaning. */
export function sideActions(): Feature {
  const feature: Feature = new Composer();

  onGameTap(feature, 'watch', (ctx, game, { round, seat }) =>
    choose(ctx, game, { type: 'watch', actor: { userId: ctx.from.id }, round, target: seat }),
  );
  onGameTap(feature, 'investigate', (ctx, game, { seat }) =>
    choose(ctx, game, { type: 'investigate', actor: { userId: ctx.from.id }, target: seat }),
  );
  return feature;
}

/** Runs the command and removes the menu's buttons. The outcome comes as its own message. */
async function choose(
  ctx: PersonContext,
  game: StoredGame,
  command: CommandOf<'watch' | 'investigate'>,
): Promise<void> {
  const played = await attempt(ctx, game, command);
  if (played && ctx.chat.type === 'private') ctx.replace(usedMenu(game.state, command.target));
}
