import { handOverMenu } from '@golare/screens';
import { Composer } from 'grammy';
import { authorityOf } from './member-status.ts';
import { attempt, gameHere } from './responses.ts';
import { type Feature, onCommand, onGameTap } from './triggers.ts';

/** Handles the commands that only the host or a group admin may give. */
export function hosting(): Feature {
  const feature: Feature = new Composer();

  for (const type of ['pause', 'resume', 'cancel'] as const) {
    onCommand(feature, type, {
      group: async (ctx) => {
        const game = await gameHere(ctx);
        if (game) await attempt(ctx, game, { type, ...(await authorityOf(ctx, game)) });
      },
    });
  }

  onCommand(feature, 'handOver', {
    group: async (ctx) => {
      const game = await gameHere(ctx);
      if (game) ctx.say(handOverMenu(game.state));
    },
  });
  onGameTap(feature, 'offerSeat', async (ctx, game, { seat }) =>
    attempt(ctx, game, { type: 'offer_seat', seat, ...(await authorityOf(ctx, game)) }),
  );
  return feature;
}
