import type { Observation } from '../planning/observation.ts';
import type { Scene } from '../scene.ts';
import { clauseOf } from './blanks.ts';
import { PACKS } from './packs.ts';

/** Puts an observation in plain English for an operator, whatever the game's language. */
export function describeObservation(scene: Scene, seen: Observation): string {
  return clauseOf({ pack: PACKS.en, scene, name: (label) => label }, seen);
}
