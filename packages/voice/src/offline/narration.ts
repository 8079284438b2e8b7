import type { NarrationPlan } from '../planning/plans.ts';
import { plotLineOf } from '../repertoire.ts';
import { grudgeLines } from './grudges.ts';
import type { Passage } from './passage.ts';
import type { Pen, ScriptLine } from './pen.ts';

const SCENES: Readonly<Record<NarrationPlan['scene'], (plan: NarrationPlan, pen: Pen) => Passage>> =
  { opening, mission, reveal, finale };

export function offlineNarration(plan: NarrationPlan, pen: Pen): Passage {
  return SCENES[plan.scene](plan, pen);
}

function plotLine(plan: NarrationPlan, pen: Pen): ScriptLine | undefined {
  const line = plotLineOf(pen, plan);
  return line === undefined ? undefined : pen.draw([line]);
}

function opening(plan: NarrationPlan, pen: Pen): Passage {
  const { welcomes, warnings } = pen.pack.story;
  return [[pen.draw(welcomes), plotLine(plan, pen)], [pen.draw(warnings)], grudgeLines(plan, pen)];
}

function mission({ arc, round, observation }: NarrationPlan, pen: Pen): Passage {
  const { story, jobs, frames } = pen.pack;
  return [
    [arc === 'outset' ? undefined : pen.draw(story.arcs[arc]), pen.draw(jobs[round - 1]?.mission)],
    [observation ? pen.tell(observation, { frames: frames.mission }) : undefined],
  ];
}

function reveal(plan: NarrationPlan, pen: Pen): Passage {
  const { outcomes, round, observation } = plan;
  const { story, jobs, frames } = pen.pack;
  const outcome = outcomes[round - 1];
  if (outcome === undefined) return [];
  return [
    [
      pen.draw(outcome === 'kaos_fail' ? story.kaos : jobs[round - 1]?.[outcome]),
      plotLine(plan, pen),
    ],
    [observation ? pen.tell(observation, { frames: frames.reveal }) : undefined],
  ];
}

function finale(plan: NarrationPlan, pen: Pen): Passage {
  const { winner, turned } = plan;
  if (winner === null) return [];
  const { story } = pen.pack;
  const verdict = pen.draw((turned ? story.turned : story.finales)[winner]);
  return [[verdict, plotLine(plan, pen)]];
}
