import type { Random } from '@golare/game';
import type { Plan } from '../planning/plans.ts';
import type { Scene } from '../scene.ts';
import { offlineNarration } from './narration.ts';
import { htmlOf, keysOf, type Passage } from './passage.ts';
import { createPen, type Pen } from './pen.ts';
import { offlineRemark } from './remark.ts';
import { offlineWhisper } from './whisper.ts';

/** Words a plan from the phrase grammar. `lines` are the keys of the lines that it spent. */
export function speakOffline(
  plan: Plan,
  scene: Scene,
  random: Random,
): { text: string; lines: string[]; avoidedQuote: boolean } {
  const pen = createPen(scene, random, plan.kind === 'whisper' ? plan.seat : undefined);
  const passage = compose(plan, pen);
  return { text: htmlOf(passage), lines: keysOf(passage), avoidedQuote: pen.hasAvoidedQuote() };
}

function compose(plan: Plan, pen: Pen): Passage {
  if (plan.kind === 'whisper') return offlineWhisper(plan, pen);
  return plan.kind === 'remark' ? offlineRemark(plan, pen) : offlineNarration(plan, pen);
}
