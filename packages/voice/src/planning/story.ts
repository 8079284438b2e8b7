import type { Outcome } from '@golare/game';
import type { Scene } from '../scene.ts';
import type { Arc, Story, Temper } from './story-schema.ts';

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
  return {
    storyArc: arcOf(outcomes, view.rules.pointsToWin),
    mood: temperOf(outcomes, quarrelled),
    roundSummaries,
  };
}

function lossesIn(outcomes: Outcome[]): number {
  return outcomes.filter((outcome) => outcome !== 'success').length;
}

function arcOf(outcomes: Outcome[], pointsToWin: number): Arc {
  const losses = lossesIn(outcomes);
  const matchPoint = pointsToWin - 1;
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
