import * as commands from './commands.ts';
import type { BrokenInvariant, Check, GameEvidence } from './evidence.ts';
import * as messages from './messages.ts';
import * as work from './work.ts';

/** The checks of each invariant, by its number. */
const CHECKS: Readonly<Record<number, readonly Check[]>> = {
  1: [work.everyTaskIsDone, work.nothingIsGivenUp],
  2: [commands.commandsApplyOnce, commands.acknowledgedMovesStand, messages.owedMessagesAreStored],
  3: [work.confirmedUpdatesAreHandled, work.linesAreStoredOnce],
  4: [commands.windowsAreFair, commands.timelyVotesCount, work.nothingSpins],
  5: [messages.dmsFollowTheirStory],
  6: [
    messages.messagesArriveInOrder,
    messages.boardsShowTheirLastRevision,
    messages.telegramRefusesNothing,
  ],
  7: [messages.onlyDoubtDoubles],
  8: [work.linesAreCountedOnce, work.tasksHaveOneEffect],
  9: [commands.onlyTheHolderWrites],
  10: [messages.rolesReachOnlyTheirOwners, messages.chatStaysPrivate],
};

export async function judge(evidence: GameEvidence): Promise<BrokenInvariant[]> {
  const violations: BrokenInvariant[] = [];
  for (const [number, checks] of Object.entries(CHECKS)) {
    for (const check of checks) {
      for await (const what of check(evidence))
        violations.push({ invariant: Number(number), what });
    }
  }
  return violations;
}
