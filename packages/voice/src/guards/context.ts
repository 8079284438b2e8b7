import { GUARD_PATTERNS } from '../languages/guard-patterns.ts';
import type { Plan } from '../planning/plans.ts';
import { labelAt, labelsOf, type Scene, unheardSeats } from '../scene.ts';
import type { GuardContext } from './guard.ts';

export const MAX_LENGTH: Readonly<Record<Plan['kind'], number>> = {
  whisper: 600,
  remark: 600,
  narration: 900,
};

/** What the guards must know to judge the words for a plan. */
export function guardContext(plan: Plan, scene: Scene): GuardContext {
  const { seats } = scene.view;
  return {
    patterns: Object.values(GUARD_PATTERNS),
    names: labelsOf(scene),
    usernames: seats.flatMap(({ username }) => username ?? []),
    unheard: unheardSeats(scene).map((seat) => labelAt(scene, seat)),
    chat: scene.chat.map(({ text }) => text),
    maxLength: MAX_LENGTH[plan.kind],
    mayName: plan.kind === 'whisper' || scene.view.callOuts,
    rolesArePublic: plan.kind === 'narration' && plan.scene === 'finale',
  };
}
