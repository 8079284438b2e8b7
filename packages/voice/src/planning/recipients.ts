import type { PublicSeat, Random } from '@golare/game';
import type { WhisperPlan } from './plans.ts';
import type { Trigger } from './trigger.ts';

export interface Recipient {
  readonly seat: number;
  readonly userId: number;
  /** Their earlier whispers, oldest first. */
  readonly had: readonly WhisperPlan[];
}

/** Sees neither roles nor behaviour, so getting a whisper proves nothing. */
export function drawRecipients(
  table: { seats: readonly PublicSeat[]; earlier: readonly WhisperPlan[] },
  trigger: Trigger,
  random: Random,
): Recipient[] {
  const count = trigger.kind === 'slot' && random() < 0.5 ? 2 : 1;
  return table.seats
    .flatMap(({ seat, userId, standIn }) => {
      if (userId === null || standIn) return [];
      const had = table.earlier.filter((plan) => plan.userId === userId);
      return [{ seat, userId, had, place: had.length + random() }];
    })
    .filter(({ had }) => had.every(({ round }) => round !== trigger.round))
    .sort((a, b) => a.place - b.place)
    .slice(0, count);
}
