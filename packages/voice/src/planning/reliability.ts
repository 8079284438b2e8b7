import type { Reliability } from '../languages/pack.ts';
import { type HeardStatement, type Scene, usersAt } from '../scene.ts';
import { type Observation, seatsIn, traitsOf } from './observation.ts';
import { isBorneOut } from './observe-said.ts';
import type { WhisperPlan } from './plans.ts';
import { isHostile } from './said/opinions.ts';

/** How firmly a fact that was whispered stands now. */
export function reliabilityOf(seen: Observation, plan: WhisperPlan, scene: Scene): Reliability {
  const { source, pair, impression } = traitsOf(seen);
  if (!seatsIn([seen]).every((seat) => isStillSeated(seat, plan, scene))) return 'departed';
  if (source === 'table') return pair ? 'sure_then' : 'sure';
  // Somebody may have withdrawn their consent since the whisper went out.
  const speakers = usersAt(scene, [seen.seat, pair ? seen.other : undefined]);
  if (!speakers.every((userId) => scene.listening.includes(userId))) return 'withheld';
  if (source !== 'statement' && source !== 'contradiction') {
    return impression ? 'unsure' : 'sure_then';
  }
  if (!isBorneOut(seen, scene)) return 'misheard';
  return isInDoubt(seen, scene) ? 'unsure' : 'sure';
}

/** Whether the seat still belongs to someone whom the plan drew on, or to a stand-in. */
export function isStillSeated(seat: number, { about }: WhisperPlan, scene: Scene): boolean {
  return usersAt(scene, [seat]).every((userId) => about.includes(userId));
}

/** Whether a fact needs a statement that may well have been misread. */
export function isInDoubt(seen: Observation, scene: Scene): boolean {
  const own = scene.statements.filter(({ lineId }) => seen.lineIds?.includes(lineId));
  const statements = own.filter((said) => isSure(said, scene));
  return statements.length < own.length && !isBorneOut(seen, { ...scene, statements });
}

/**
 * Accusations are misread far more often than the other kinds, so it takes a second line against
 * the same player. Two slips are likely enough over a whole game, so the lines must be close.
 */
function isSure(said: HeardStatement, { statements }: Scene): boolean {
  return (
    said.kind !== 'accuses' ||
    statements.some(
      (second) =>
        isHostile(second) &&
        second.seat === said.seat &&
        second.about === said.about &&
        second.lineId !== said.lineId &&
        Math.abs(second.round - said.round) <= 1,
    )
  );
}
