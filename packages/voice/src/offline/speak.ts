import type { Random } from '@golare/game';
import type { Plan } from '../planning/plans.ts';
import type { Scene } from '../scene.ts';
import { offlineNarration } from './narration.ts';
import { htmlOf, keysOf, type Passage } from './passage.ts';
import { createPen } from './pen.ts';
import { offlineRemark } from './remark.ts';
import { offlineWhisper } from './whisper.ts';

/** Words a plan from the phrase grammar. `lines` are the keys of the lines that it spent. */
export function speakOffline(
  plan: Plan,
  scene: Scene,
  random: Random,
): { text: string; lines: string[] } {
  const passage = compose(plan, scene, random);
  return { text: htmlOf(passage), lines: keysOf(passage) };
}

function compose(plan: Plan, scene: Scene, random: Random): Passage {
  if (plan.kind === 'whisper') return offlineWhisper(plan, createPen(scene, random, plan.seat));
  const pen = createPen(scene, random);
  return plan.kind === 'remark' ? offlineRemark(plan, pen) : offlineNarration(plan, pen);
}
