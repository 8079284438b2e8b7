import { type ObservationKind, seatsIn } from './observation.ts';
import type { WhisperPlan } from './plans.ts';

export interface ToldTopic {
  readonly kind: ObservationKind;
  /** Everyone whom it is about, the doer first. */
  readonly seats: readonly number[];
  /** It rests on a statement. */
  readonly said: boolean;
}

/** The facts that a whisper tells: the gossip, then what it says of its recipient. */
export function topicsOf({ gossip, mirror }: WhisperPlan): ToldTopic[] {
  return [gossip, mirror]
    .filter((seen) => seen !== null)
    .map((seen) => ({
      kind: seen.kind,
      seats: [...new Set(seatsIn([seen]))].filter((seat) => seat !== undefined),
      said: seen.lineIds !== undefined,
    }));
}
