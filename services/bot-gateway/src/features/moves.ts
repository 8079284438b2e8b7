import { type Actor, seatOf, seatView, type Turn } from '@golare/game';
import { Composer } from 'grammy';
import { attempt } from './responses.ts';
import { type Feature, onGameTap, type PersonContext } from './triggers.ts';

/** Handles the buttons of a round and of Sista Chansen. Each is one command to the rules. */
export function moves(): Feature {
  const feature: Feature = new Composer();

  onGameTap(feature, 'pick', (ctx, game, tap) =>
    attempt(ctx, game, { type: 'toggle_pick', ...moveIn(ctx, tap), seat: tap.seat }),
  );
  onGameTap(feature, 'confirmTeam', (ctx, game, tap) =>
    attempt(ctx, game, { type: 'confirm_team', ...moveIn(ctx, tap) }),
  );
  onGameTap(feature, 'vote', (ctx, game, { vote, ...tap }) => {
    const confirmation = vote === 'ja' ? 'votedJa' : 'votedNej';
    return attempt(ctx, game, { type: 'vote', ...moveIn(ctx, tap), vote }, confirmation);
  });
  onGameTap(feature, 'act', (ctx, game, { choice, ...tap }) =>
    attempt(ctx, game, { type: 'act', ...moveIn(ctx, tap), choice }, 'recorded'),
  );

  onGameTap(feature, 'guess', (ctx, game, { seat }) =>
    attempt(ctx, game, { type: 'toggle_guess', actor: { userId: ctx.from.id }, seat }),
  );
  onGameTap(feature, 'confirmGuess', (ctx, game) =>
    attempt(ctx, game, { type: 'confirm_guess', actor: { userId: ctx.from.id } }, 'recorded'),
  );

  onGameTap(feature, 'ready', (ctx, game, { round, wait }) => {
    const userId = ctx.from.id;
    const seat = seatOf(game.state, userId);
    const isPassing = seat !== null && seatView(game.state, seat).owes === 'guess';
    const confirmation = isPassing ? 'readyUnanswered' : 'ready';
    return attempt(ctx, game, { type: 'ready', actor: { userId }, round, wait }, confirmation);
  });
  return feature;
}

function moveIn(ctx: PersonContext, turn: Turn): Turn & { actor: Actor } {
  return { actor: { userId: ctx.from.id }, round: turn.round, attempt: turn.attempt };
}
