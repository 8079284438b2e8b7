import { cutAtGrapheme } from '@golare/behavior/capture';
import { BLANK, type Blanks, blanksOf, clauseOf, fill, type Naming } from '../languages/blanks.ts';
import { PACKS } from '../languages/packs.ts';
import type { Prompt } from '../model/transport.ts';
import { linesBehind } from '../planning/material.ts';
import type { Observation } from '../planning/observation.ts';
import type { NarrationPlan, Plan, WhisperPlan } from '../planning/plans.ts';
import { inventionIn } from '../planning/told.ts';
import { obsessionOf, plotLineOf, plotOf, settingOf } from '../repertoire.ts';
import { labelAt, labelsOf, profileAt, type Scene } from '../scene.ts';
import { excerptsOf } from './excerpts.ts';
import type { PromptFiles } from './files.ts';

const LONGEST_OVERVIEW = 400;

/** The persona, then the plan's prompt file with its blanks filled. */
export function buildPrompt(plan: Plan, scene: Scene, files: PromptFiles): Prompt {
  const { language, callOuts } = scene.view;
  const mayName = callOuts || plan.kind === 'whisper';
  const pack = PACKS[language];
  const name = (label: string): string => (mayName ? label : pack.briefing.someone);
  const naming: Naming = { pack, scene, name };
  const blanks = {
    players: mayName ? labelsOf(scene).join(', ') : '',
    nameless: mayName ? '' : pack.briefing.nameless,
    events: eventsOf(naming),
    temper: pack.briefing.tempers[plan.temper],
    ...blanksFor(plan, naming),
  };
  return { system: files[language].persona, user: render(files[language][plan.kind], blanks) };
}

/** Fills a template, and leaves out each line whose blanks are all empty. */
function render(template: string, blanks: Blanks): string {
  const isEmpty = (line: string): boolean => {
    const names = [...line.matchAll(BLANK)].map(([, name = '']) => name);
    return names.length > 0 && names.every((name) => blanks[name] === '');
  };
  return template
    .split(/\r?\n/)
    .filter((line) => !isEmpty(line))
    .map((line) => fill(line, blanks).trim())
    .join('\n');
}

function blanksFor(plan: Plan, naming: Naming): Blanks {
  if (plan.kind === 'whisper') {
    return { ...materialOf(plan, naming), ...directionsOf(plan, naming) };
  }
  const { occasions, drama } = naming.pack.briefing;
  const observation = clauseOrNothing(naming, plan.observation);
  const behind = linesBehind(naming.scene, [plan.observation]);
  if (plan.kind === 'narration') {
    return {
      ...storyOf(plan, naming),
      observation,
      excerpts: excerptsOf(behind.slice(0, 1), naming),
    };
  }
  const answered = plan.answers ? [plan.answers.lineId] : [];
  return {
    answered: excerptsOf(answered, naming),
    occasion: occasions[plan.occasion],
    observation,
    excerpts: excerptsOf(
      behind.filter((id) => !answered.includes(id)),
      naming,
    ),
    drama: plan.observation?.drastic ? drama : '',
  };
}

function clauseOrNothing(naming: Naming, seen: Observation | null): string {
  return seen ? clauseOf(naming, seen) : '';
}

function eventsOf({ pack, scene: { view } }: Naming): string {
  const { events, outcomes } = pack.briefing;
  const latest = view.rounds.findLast(({ outcome }) => outcome !== null);
  const result = latest?.outcome
    ? `${fill(outcomes[latest.outcome], { job: pack.jobs[latest.number - 1]?.name ?? '' })}.`
    : '';
  const { ligan, aina } = view.score;
  const job = pack.jobs[view.round - 1]?.name ?? '';
  return fill(events, { job, ligan: String(ligan), aina: String(aina), result }).trim();
}

function materialOf(plan: WhisperPlan, naming: Naming): Blanks {
  const { scene, pack } = naming;
  // Read again now: consent may have been withdrawn since the plan was made.
  const profile = profileAt(scene, plan.seat);
  const note = profile && pack.briefing.note(profile, scene.analysis.notes[profile.id] ?? '');
  const notable = plan.overview.map((seen) => clauseOf(naming, seen));
  const overview = [...notable, pack.briefing.restOfTable].join('; ');
  return {
    recipient: labelAt(scene, plan.seat),
    note: note ?? '',
    excerpts: excerptsOf(plan.messageIds, naming),
    overview: cutAtGrapheme(overview, LONGEST_OVERVIEW),
    mirror: clauseOrNothing(naming, plan.mirror),
    gossip: clauseOrNothing(naming, plan.gossip),
    aside: clauseOrNothing(naming, plan.aside),
  };
}

function directionsOf(plan: WhisperPlan, naming: Naming): Blanks {
  const { briefing } = naming.pack;
  const subject = blanksOf(naming, { seat: plan.subject, round: plan.round });
  const extras = [
    plan.lastSubject === plan.subject && fill(briefing.again, subject),
    plan.tip &&
      fill(
        briefing.tips[plan.tip.kind],
        blanksOf(naming, { seat: plan.tip.about, round: plan.round }),
      ),
    plan.heroHint && briefing.hero,
    plan.onlyYou && briefing.onlyYou,
  ];
  return {
    trigger: briefing.triggers[plan.trigger],
    stance: briefing.stances[plan.stance],
    intensity: briefing.intensities[plan.intensity],
    angle: plan.mirror ? briefing.angles[plan.angle] : '',
    drama: plan.gossip?.drastic ? briefing.drama : '',
    truth: fill(briefing.truths[inventionIn(plan)], subject),
    spin: fill(briefing.spins[plan.spin], subject),
    extras: extras.filter(Boolean).join(' '),
    obsession: obsessionOf(naming, plan) ?? '',
    truthLevel: plan.truth,
  };
}

function storyOf(plan: NarrationPlan, naming: Naming): Blanks {
  const { jobs, briefing } = naming.pack;
  const { tasks } = briefing;
  const job = jobs[plan.round - 1];
  const outcome = plan.outcomes[plan.round - 1];
  const task = {
    opening: tasks.opening,
    mission: tasks.mission,
    reveal: outcome && tasks[outcome],
    finale: plan.winner && `${tasks[plan.winner]} ${plan.turned ? tasks.turned : ''}`.trim(),
  }[plan.scene];
  return {
    plot: plotOf(naming)?.premise ?? '',
    turn: plan.scene === 'opening' ? '' : (plotLineOf(naming, plan) ?? ''),
    history: plan.outcomes
      .map((past, index) => fill(briefing.outcomes[past], { job: jobs[index]?.name ?? '' }))
      .join(', '),
    task: fill(task ?? '', { job: job?.name ?? '', setting: settingOf(naming, plan) ?? '' }),
  };
}
