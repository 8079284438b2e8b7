import { type Observation, type ObservationKind, seatsIn } from './observation.ts';
import type { Truth, WhisperPlan } from './plans.ts';

export interface ToldTopic {
  readonly kind: ObservationKind;
  /** Everyone whom it is about, the doer first. */
  readonly seats: readonly number[];
  /** It rests on a statement. */
  readonly said: boolean;
}

/** The facts that a whisper tells: the gossip, an aside, and what it says of its recipient. */
export function factsOf({ gossip, aside, mirror }: WhisperPlan): Observation[] {
  return [gossip, aside, mirror].filter((seen) => seen !== null);
}

export function topicsOf(plan: WhisperPlan): ToldTopic[] {
  return factsOf(plan).map((seen) => ({
    kind: seen.kind,
    seats: [...new Set(seatsIn([seen]))],
    said: seen.lineIds !== undefined,
  }));
}

/** How much is made up about the subject. A tip takes the place of a half truth's detail. */
export function inventionIn({ truth, tip }: WhisperPlan): Truth {
  return tip && truth === 'half_truth' ? 'truth' : truth;
}
