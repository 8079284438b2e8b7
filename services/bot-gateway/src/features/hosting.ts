import { handOverMenu, usedMenu } from '@golare/screens';
import { Composer } from 'grammy';
import { authorityOf } from './member-status.ts';
import { cancelInPrivate } from './notes.ts';
import { attempt, gameHere, spendMenu } from './responses.ts';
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
      private: type === 'cancel' ? cancelInPrivate : undefined,
    });
  }
  onGameTap(feature, 'undoCancel', async (ctx, game) =>
    attempt(ctx, game, { type: 'undo_cancel', ...(await authorityOf(ctx, game)) }),
  );

  onCommand(feature, 'handOver', {
    group: async (ctx) => {
      const game = await gameHere(ctx);
      if (game) ctx.say(handOverMenu(game.state));
    },
  });
  for (const kind of ['offerSeat', 'chooseSeat'] as const) {
    onGameTap(feature, kind, async (ctx, game, { seat }) => {
      const command = { type: 'offer_seat', seat, ...(await authorityOf(ctx, game)) } as const;
      if (await attempt(ctx, game, command)) spendMenu(ctx, usedMenu(game.state, seat));
    });
  }
  return feature;
}
