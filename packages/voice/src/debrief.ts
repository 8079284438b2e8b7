import { lines, nameHtml, paragraphs } from '@golare/screens/html';
import { clauseOf, fill, type Naming } from './languages/blanks.ts';
import { PACKS } from './languages/packs.ts';
import type { Truth, WhisperPlan } from './planning/plans.ts';
import { isStillSeated, reliabilityOf } from './planning/reliability.ts';
import { labelAt, type Scene } from './scene.ts';

export interface Debrief {
  readonly userId: number;
  /** Telegram HTML. */
  readonly text: string;
}

const WORST_FIRST: readonly Truth[] = ['lie', 'half_truth', 'truth'];

/** Once the game has ended, tells each player how true the whispers that reached them were. */
export function debrief(scene: Scene): Debrief[] {
  const { status, seats, language } = scene.view;
  if (status !== 'ended') return [];
  const pack = PACKS[language];
  return seats.flatMap(({ seat, userId }) => {
    const plans = scene.whispers
      .filter(({ plan, delivered }) => delivered && plan.userId === userId)
      .map(({ plan }) => plan);
    const worst = WORST_FIRST.find((level) => plans.some(({ truth }) => truth === level));
    if (userId === null || worst === undefined) return [];
    const naming = { pack, scene, name: nameHtml, listener: seat };
    const verdicts = lines(...plans.map((plan) => verdictOn(plan, naming)));
    return [
      { userId, text: paragraphs(pack.debrief.title, verdicts, pack.debrief.signOffs[worst]) },
    ];
  });
}

/** Only what is sure is called true. The rest was at best said in good faith. */
function verdictOn(plan: WhisperPlan, naming: Naming): string {
  const { truth, gossip, subject, round } = plan;
  const { verdicts, facts, someone } = naming.pack.debrief;
  const who = isStillSeated(subject, plan, naming.scene)
    ? nameHtml(labelAt(naming.scene, subject))
    : someone;
  const blanks = { who, round: String(round) };
  if (!gossip) return fill(verdicts.lie, blanks);

  const reliability = reliabilityOf(gossip, plan, naming.scene);
  const fact = fill(facts[reliability], { who, clause: clauseOf(naming, gossip) });
  const isSure = reliability === 'sure' || reliability === 'sure_then';
  const verdict = {
    truth: isSure ? verdicts.truth : verdicts.good_faith,
    half_truth: verdicts.half_truth,
    lie: verdicts.lie_on_fact,
  }[truth];
  return fill(verdict, { ...blanks, fact });
}
