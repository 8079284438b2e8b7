import type { Random } from '@golare/game';
import type { Plan } from '../planning/plans.ts';
import type { Scene } from '../scene.ts';
import { createLinePicker, type LinePicker } from './line-picker.ts';
import { offlineNarration } from './narration.ts';
import { htmlOf, keysOf, type Passage } from './passage.ts';
import { offlineRemark } from './remark.ts';
import { offlineWhisper } from './whisper.ts';

/** Words a plan from the phrase grammar. `lines` are the keys of the lines that it spent. */
export function speakOffline(
  plan: Plan,
  scene: Scene,
  random: Random,
): { text: string; lines: string[]; avoidedQuote: boolean } {
  const picker = createLinePicker(scene, random, plan.kind === 'whisper' ? plan.seat : undefined);
  const passage = compose(plan, picker);
  return { text: htmlOf(passage), lines: keysOf(passage), avoidedQuote: picker.hasAvoidedQuote() };
}

function compose(plan: Plan, picker: LinePicker): Passage {
  if (plan.kind === 'whisper') return offlineWhisper(plan, picker);
  return plan.kind === 'remark' ? offlineRemark(plan, picker) : offlineNarration(plan, picker);
}
