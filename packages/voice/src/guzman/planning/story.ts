import { type Outcome, RULES } from '@golare/game';
import { z } from 'zod';
import type { Scene } from '../scene.ts';

export const arcSchema = z.enum(['outset', 'rising', 'cracks', 'comeback', 'hunted', 'showdown']);
export const temperSchema = z.enum(['hungry', 'smug', 'wary', 'furious', 'paranoid']);
export const groupMoodSchema = z.enum(['tense', 'nervous', 'friendly', 'quiet']);
export const outcomeSchema = z.enum(['success', 'fail', 'kaos_fail']);

/** The story's keys in `guzman_context`. It also parses a context that has none of them yet. */
export const storySchema = z.object({
  storyArc: arcSchema.default('outset'),
  /** Guzman's own. */
  mood: temperSchema.default('hungry'),
  roundSummaries: z
    .array(
      z.object({
        round: z.int(),
        outcome: outcomeSchema,
        attempts: z.int(),
        /** Null if the chat was not analysed before the next round began. */
        groupMood: groupMoodSchema.nullable(),
      }),
    )
    .default([]),
});

export type Story = z.infer<typeof storySchema>;
export type Arc = Story['storyArc'];
export type Temper = Story['mood'];

/** The story as of `round`'s reveal. A late or repeated call gives the same story. */
export function advanceStory(scene: Scene, round: number = scene.view.round): Story {
  const { view, story, analysis } = scene;
  const roundSummaries = view.rounds.flatMap(({ number, outcome, attempts }) => {
    if (outcome === null || number > round) return [];
    const stored = story.roundSummaries.find((summary) => summary.round === number);
    const groupMood = stored?.groupMood ?? (number === view.round ? analysis.mood.kind : null);
    return [{ round: number, outcome, attempts: attempts.length, groupMood }];
  });
  const outcomes = roundSummaries.map(({ outcome }) => outcome);
  const quarrelled = roundSummaries.at(-1)?.groupMood === 'tense';
  return { storyArc: arcOf(outcomes), mood: temperOf(outcomes, quarrelled), roundSummaries };
}

function lossesIn(outcomes: Outcome[]): number {
  return outcomes.filter((outcome) => outcome !== 'success').length;
}

function arcOf(outcomes: Outcome[]): Arc {
  const losses = lossesIn(outcomes);
  const matchPoint = RULES.pointsToWin - 1;
  if (outcomes.length === 0) return 'outset';
  if (losses === 0) return 'rising';
  if (losses >= matchPoint && outcomes.length - losses >= matchPoint) return 'showdown';
  if (outcomes.at(-1) === 'success') return 'comeback';
  return losses >= matchPoint ? 'hunted' : 'cracks';
}

function temperOf(outcomes: Outcome[], quarrelled: boolean): Temper {
  const losses = lossesIn(outcomes);
  if (outcomes.length === 0) return 'hungry';
  if (losses >= 2) return 'paranoid';
  if (outcomes.at(-1) !== 'success') return 'furious';
  return losses === 0 && !quarrelled ? 'smug' : 'wary';
}
