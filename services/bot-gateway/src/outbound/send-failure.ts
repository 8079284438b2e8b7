import { backoffMs, describeError } from '@golare/runtime';
import { type ClaimedMessage, type SendResult, type Store, unlessUnreadable } from '@golare/store';
import type { CommandRunner } from '../commands/command-runner.ts';
import type { LostChats } from '../commands/lost-chats.ts';
import { apiFailureOf } from '../telegram/api-failure.ts';
import type { NextCall } from './next-call.ts';

export interface SendFailureParts {
  readonly store: Store;
  readonly runner: CommandRunner;
  readonly lostChats: LostChats;
  /** Returns false while all of Telegram is unreachable, which is no fault of the message. */
  isTelegramUp(): boolean;
}

export interface FailedCall {
  readonly row: ClaimedMessage;
  readonly kind: NextCall['kind'];
  readonly pinned: boolean;
  readonly error: unknown;
}

/** What to store about a call, and how long to leave its chat alone. */
export type SendOutcome = SendResult & { readonly waitMs?: number };

const MOST_ATTEMPTS = 12;
const LONGEST_BACKOFF_MS = 30_000;
const OUTAGE_WAIT_MS = 1000;
const AGAIN: SendOutcome = { outcome: 'retry', attempts: 0 };

/** Acts on a failed call, and says what becomes of its row. It is safe to repeat. */
export async function handleSendFailure(
  parts: SendFailureParts,
  call: FailedCall,
): Promise<SendOutcome> {
  const { row, kind } = call;
  const { chatId, threadId, messageId } = row;
  const failure = apiFailureOf(call.error);
  const error = describeError(call.error);
  switch (failure.kind) {
    case 'flood':
      return { ...AGAIN, waitMs: failure.retryAfterMs };
    case 'unreached':
      return { ...AGAIN, waitMs: OUTAGE_WAIT_MS };
    case 'unknown':
      return afterUnknown(row, error, parts.isTelegramUp());
    case 'moved':
      await parts.runner.moveChat({ from: chatId, to: failure.to });
      return AGAIN;
    case 'shut_out': {
      if (await awaitsNewBot(parts, row)) return { outcome: 'blocked', reason: 'new_bot', error };
      const cause = { id: `outbound-${row.id}-${row.revision}`, trace: row.trace ?? 'outbound' };
      await (chatId > 0
        ? parts.lostChats.player(chatId, cause)
        : parts.lostChats.group(chatId, cause));
      return { outcome: 'refused', error };
    }
  }
  if (failure.kind === 'thread_gone' && threadId !== null) {
    await parts.store.outbound.leaveThread(chatId, threadId);
    return messageId === null ? AGAIN : { outcome: 'repost' };
  }
  if (failure.kind === 'not_modified' && messageId !== null) return { outcome: 'shown', messageId };
  // A bot that may not pin can still run the game.
  if (kind === 'pin') return { outcome: 'pinned', pinned: call.pinned };
  if (failure.kind === 'topic_closed') {
    return threadId === null
      ? { outcome: 'blocked', reason: failure.kind, error }
      : { outcome: 'reroute' };
  }
  // A group may forbid pictures and allow text.
  if (kind === 'picture') return { outcome: 'retry', attempts: 1, error };
  if (failure.kind === 'muted') return { outcome: 'blocked', reason: failure.kind, error };
  if (failure.kind === 'message_gone' && kind === 'edit') return { outcome: 'repost' };
  return { outcome: 'parked', error };
}

/** A new bot is shut out of every chat, until the group adds it and each player starts it. */
async function awaitsNewBot({ runner }: SendFailureParts, row: ClaimedMessage): Promise<boolean> {
  const game = row.gameId === null ? null : await runner.load(row.gameId).catch(unlessUnreadable);
  return game?.state.hold?.reason === 'new_bot';
}

/**
 * Decides about a message that may have arrived. Only gossip is dropped, since a second copy of a
 * role is better than none.
 */
function afterUnknown(row: ClaimedMessage, error: string, isTelegramUp: boolean): SendOutcome {
  if (row.priority === 'gossip') return { outcome: 'dropped', error };
  if (!isTelegramUp) return { outcome: 'retry', attempts: 0, error, waitMs: OUTAGE_WAIT_MS };
  if (row.attempts + 1 >= MOST_ATTEMPTS) return { outcome: 'parked', error };
  const waitMs = backoffMs(row.attempts + 1, LONGEST_BACKOFF_MS);
  return { outcome: 'retry', attempts: 1, error, waitMs };
}
