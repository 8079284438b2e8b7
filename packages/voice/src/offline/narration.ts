import type { NarrationPlan } from '../planning/plans.ts';
import { plotLineOf } from '../repertoire.ts';
import { grudgeLines } from './grudges.ts';
import type { LinePicker, ScriptLine } from './line-picker.ts';
import type { Passage } from './passage.ts';

const SCENES: Readonly<
  Record<NarrationPlan['scene'], (plan: NarrationPlan, picker: LinePicker) => Passage>
> = { opening, mission, reveal, finale };

export function offlineNarration(plan: NarrationPlan, picker: LinePicker): Passage {
  return SCENES[plan.scene](plan, picker);
}

function plotLine(plan: NarrationPlan, picker: LinePicker): ScriptLine | undefined {
  const line = plotLineOf(picker, plan);
  return line === undefined ? undefined : picker.draw([line]);
}

function opening(plan: NarrationPlan, picker: LinePicker): Passage {
  const { welcomes, warnings } = picker.pack.story;
  return [
    [picker.draw(welcomes), plotLine(plan, picker)],
    [picker.draw(warnings)],
    grudgeLines(plan, picker),
  ];
}

function mission({ arc, round, observation }: NarrationPlan, picker: LinePicker): Passage {
  const { story, jobs, frames } = picker.pack;
  return [
    [
      arc === 'outset' ? undefined : picker.draw(story.arcs[arc]),
      picker.draw(jobs[round - 1]?.mission),
    ],
    [observation ? picker.tell(observation, { frames: frames.mission }) : undefined],
  ];
}

function reveal(plan: NarrationPlan, picker: LinePicker): Passage {
  const { outcomes, round, observation } = plan;
  const { story, jobs, frames } = picker.pack;
  const outcome = outcomes[round - 1];
  if (outcome === undefined) return [];
  return [
    [
      picker.draw(outcome === 'kaos_fail' ? story.kaos : jobs[round - 1]?.[outcome]),
      plotLine(plan, picker),
    ],
    [observation ? picker.tell(observation, { frames: frames.reveal }) : undefined],
  ];
}

function finale(plan: NarrationPlan, picker: LinePicker): Passage {
  const { winner, turned } = plan;
  if (winner === null) return [];
  const { story } = picker.pack;
  const verdict = picker.draw((turned ? story.turned : story.finales)[winner]);
  return [[verdict, plotLine(plan, picker)]];
}
