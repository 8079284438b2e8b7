import type { GameEvent, Vote } from '@golare/game';
import type { TriggerKind } from './plans.ts';

export interface Trigger {
  readonly kind: TriggerKind;
  readonly round: number;
}

/** Why an event sets off whispers, or null if it does not. */
export function triggerOf(event: GameEvent): Trigger | null {
  switch (event.type) {
    case 'slot_reached':
      return event.slot === 'whisper' ? { kind: 'slot', round: event.round } : null;
    case 'vote_closed':
      return isClose(event.votes) ? { kind: 'close_vote', round: event.round } : null;
    case 'round_revealed':
      if (event.outcome === 'success') return null;
      return { kind: event.outcome === 'fail' ? 'failed_job' : 'kaos', round: event.round };
    default:
      return null;
  }
}

/** Whether a vote was close. A tie counts, since one more JA would have carried it. */
function isClose(votes: readonly (Vote | null)[]): boolean {
  const ja = votes.filter((vote) => vote === 'ja').length;
  const nej = votes.filter((vote) => vote === 'nej').length;
  return ja > 0 && nej > 0 && Math.abs(ja - nej) <= 1;
}
