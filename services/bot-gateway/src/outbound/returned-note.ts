import { type ClaimedMessage, type SendResult, unlessUnreadable } from '@golare/store';
import type { CommandRunner } from '../commands/command-runner.ts';

/** Gives a player's note back to them, if its row has been given up. It is safe to repeat. */
export async function returnUndeliveredNote(
  runner: CommandRunner,
  { id, gameId, authorId, trace }: ClaimedMessage,
  { outcome }: SendResult,
): Promise<void> {
  if (gameId === null || authorId === null || !['parked', 'refused'].includes(outcome)) return;
  const cause = { id: `outbound-${id}`, trace: trace ?? 'outbound' };
  await runner
    .play(gameId, { type: 'return_relay', userId: authorId }, cause)
    .catch(unlessUnreadable);
}
