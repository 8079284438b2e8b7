import type { Footing } from '../languages/pack.ts';
import { type HeardStatement, type Scene, usersAt } from '../scene.ts';
import { type Observation, seatsIn, traitsOf } from './observation.ts';
import { isBorneOut } from './observe-said.ts';
import type { WhisperPlan } from './plans.ts';

export function footingOf(seen: Observation, plan: WhisperPlan, scene: Scene): Footing {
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
  const statements = scene.statements.filter((said) => isSure(said, scene));
  return isBorneOut(seen, { ...scene, statements }) ? 'sure' : 'unsure';
}

/** Whether the seat still belongs to someone whom the plan drew on, or to a stand-in. */
export function isStillSeated(seat: number, { about }: WhisperPlan, scene: Scene): boolean {
  return usersAt(scene, [seat]).every((userId) => about.includes(userId));
}

/** Whether a fact rests on a line that may well have been misread. */
export function isInDoubt({ lineIds }: Observation, scene: Scene): boolean {
  return scene.statements.some((said) => lineIds?.includes(said.lineId) && !isSure(said, scene));
}

/** Accusations are misread far more often than the other kinds, so it takes two lines. */
function isSure(said: HeardStatement, { statements }: Scene): boolean {
  return (
    said.kind !== 'accuses' ||
    statements.some(
      ({ kind, seat, about, lineId }) =>
        kind === said.kind && seat === said.seat && about === said.about && lineId !== said.lineId,
    )
  );
}
