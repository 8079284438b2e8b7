import { dayOf, gameHourOf, gameHoursBetween, publicView } from '@golare/game';
import type { StoredScene } from '@golare/store';
import { remarkPlanSchema, type Scene, storySchema, whisperPlanSchema } from '@golare/voice';
import { analyzeGame } from './analyze-game.ts';
import { heardPlayersOf } from './heard-players.ts';
import { withEveryLineCounted } from './read-chat.ts';
import { statementsOf, tipsOf } from './statements.ts';

/** Builds what Guzman may know now. It uses the public view, so no role can reach a prompt. */
export function sceneOf(loaded: StoredScene, now: number): Scene {
  const stored = withEveryLineCounted(loaded);
  const { state } = stored;
  const view = publicView(state);
  const { round } = view;
  // A snabb day is cut short, so a round is over when it is scored, whatever its clock says.
  const hour = view.rounds.at(-1)?.outcome ? dayOf(state).hours : gameHourOf(state, round, now);
  return {
    view,
    analysis: analyzeGame(stored, { round, hour, now }),
    listening: heardPlayersOf(stored).map(({ id }) => Number(id)),
    hearing: stored.hearing,
    unheardRounds: stored.unheardRounds,
    chat: stored.lines
      .filter(({ text }) => text !== '')
      .map(({ id, userId, at, text, replyTo, reading }) => ({
        id,
        userId,
        at,
        text,
        replyTo,
        mentions: (reading?.mentions ?? []).map(({ id }) => Number(id)).filter(Number.isInteger),
        toGuzman: reading?.toGuzman ?? false,
      })),
    statements: statementsOf(stored),
    tips: tipsOf(stored),
    earlierGames: stored.earlierGames,
    story: storySchema.parse(stored.context),
    whispers: stored.whispers.map(({ plan, delivered }) => ({
      plan: whisperPlanSchema.parse(plan),
      delivered,
    })),
    remarks: stored.remarks.map(({ plan, at }) => ({ plan: remarkPlanSchema.parse(plan), at })),
    usedLines: stored.usedLines,
    heardBefore: stored.heardBefore,
    now,
    hour,
    hoursBetween: (from, to) => gameHoursBetween(state, from, to),
  };
}
