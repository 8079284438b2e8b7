import * as commands from './commands.ts';
import type { BrokenInvariant, Check, GameEvidence, OutboundRow, RunEvidence } from './evidence.ts';
import * as holds from './holds.ts';
import * as messages from './messages.ts';
import * as setAside from './set-aside.ts';
import * as work from './work.ts';

/** The checks of each invariant, by its number. */
type Checks<Evidence> = Readonly<Record<number, readonly Check<Evidence>[]>>;

const OF_THE_RUN: Checks<RunEvidence> = {
  1: [work.everyTaskIsDone, work.nothingIsGivenUp],
  3: [work.confirmedUpdatesAreHandled, work.backlogsAreNoFloods],
  4: [work.nothingSpins],
  6: [messages.telegramRefusesNothing],
  7: [messages.onlyDoubtDoubles],
  8: [work.tasksHaveOneEffect],
  10: [messages.chatStaysPrivate],
  13: [setAside.onlyUnstorableLinesAreParked],
};

const OF_EACH_GAME: Checks<GameEvidence> = {
  2: [commands.commandsApplyOnce, commands.acknowledgedMovesStand, messages.owedMessagesAreStored],
  3: [work.linesAreStoredOnce],
  4: [commands.takeoversGiveTime],
  5: [messages.dmsFollowTheirStory],
  6: [messages.messagesArriveInOrder, messages.boardsShowTheirLastRevision],
  8: [work.linesAreCountedOnce],
  9: [commands.onlyTheHolderWrites],
  10: [messages.rolesReachOnlyTheirOwners],
  12: [
    holds.buttonsAreSeenInTime,
    holds.timelyVotesCount,
    holds.silencedGamesStand,
    holds.holdsCostNoTime,
    holds.hostsAreTold,
  ],
  13: [setAside.onlyBrokenGamesAreSetAside, setAside.groupsAreTold],
};

export async function judge(run: RunEvidence): Promise<BrokenInvariant[]> {
  const stored = await run.sql<OutboundRow>(
    'select id, key, chat_id as "chatId", message_id as "messageId" from outbound',
  );
  const rows = new Map(stored.map((row) => [row.key, row]));
  const violations = await apply(OF_THE_RUN, run);
  for (const playing of run.groups) {
    const { game } = playing;
    if (game) violations.push(...(await apply(OF_EACH_GAME, { ...run, playing, game, rows })));
  }
  return violations;
}

async function apply<Evidence>(
  checksByNumber: Checks<Evidence>,
  evidence: Evidence,
): Promise<BrokenInvariant[]> {
  const violations: BrokenInvariant[] = [];
  for (const [number, checks] of Object.entries(checksByNumber)) {
    for (const check of checks) {
      for await (const what of check(evidence))
        violations.push({ invariant: Number(number), what });
    }
  }
  return violations;
}
