import type { PageContext } from './page-context.ts';

/** Far more than a round takes, so that a game which has stalled cannot hold the request. */
const MOST_STEPS = 400;

/**
 * Skips to the next moment worth the human's time: their own move, a job that they can watch, a
 * result or the end. It never skips a move of theirs, nor outside a game, where the next thing due
 * is the lobby's closing.
 */
export async function fastForward(context: PageContext): Promise<void> {
  let atFirst: { score: number; mayWatch: boolean } | undefined;
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const view = await context.viewOf(context.human.id);
    const game = view ?? (await context.game());
    if (game?.status !== 'running' || view?.owes) return;
    const score = game.score.ligan + game.score.aina;
    const mayWatch = view?.sideActions.watch.refusal === null;
    atFirst ??= { score, mayWatch };
    if (score > atFirst.score || (mayWatch && !atFirst.mayWatch)) return;
    await context.skipAhead();
  }
}
