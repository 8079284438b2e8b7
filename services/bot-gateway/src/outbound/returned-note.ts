import {
  type ClaimedMessage,
  contentSchema,
  type SendResult,
  unlessUnreadable,
} from '@golare/store';
import type { CommandRunner } from '../commands/command-runner.ts';

/** Gives a player's note back to them, if its row has been given up. It is safe to repeat. */
export async function returnUndeliveredNote(
  runner: CommandRunner,
  { id, gameId, authorId, content, trace }: ClaimedMessage,
  { outcome }: SendResult,
): Promise<void> {
  if (gameId === null || authorId === null || !['parked', 'refused'].includes(outcome)) return;
  if (contentSchema.safeParse(content).data?.unreturnable) return;
  const cause = { id: `outbound-${id}`, trace: trace ?? 'outbound' };
  await runner
    .play(gameId, { type: 'return_relay', userId: authorId }, cause)
    .catch(unlessUnreadable);
}
