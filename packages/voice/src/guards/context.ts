import { PACKS } from '../languages/packs.ts';
import type { Plan } from '../planning/plans.ts';
import { labelAt, type Scene, unheardSeats } from '../scene.ts';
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
    patterns: Object.values(PACKS).map(({ guards }) => guards),
    names: seats.map(({ label }) => label),
    usernames: seats.flatMap(({ username }) => username ?? []),
    unheard: unheardSeats(scene).map((seat) => labelAt(scene, seat)),
    chat: scene.chat.map(({ text }) => text),
    maxLength: MAX_LENGTH[plan.kind],
    rolesArePublic: plan.kind === 'narration' && plan.scene === 'finale',
  };
}
