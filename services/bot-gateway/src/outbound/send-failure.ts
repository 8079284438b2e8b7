import { backoffMs, describeError } from '@golare/runtime';
import type { ClaimedMessage, SendResult, Store } from '@golare/store';
import type { CommandRunner } from '../commands/command-runner.ts';
import type { Losses } from '../commands/losses.ts';
import { apiFailureOf } from '../telegram/api-failure.ts';
import type { NextCall } from './next-call.ts';

export interface SendFailureParts {
  readonly store: Store;
  readonly desk: CommandRunner;
  readonly losses: Losses;
  /** False while Telegram as a whole is away, which is no fault of the message. */
  isTelegramUp(): boolean;
}

export interface FailedCall {
  readonly row: ClaimedMessage;
  readonly kind: NextCall['kind'];
  readonly pinned: boolean;
  readonly error: unknown;
}

/** What to store about a call, and how long to leave its chat alone. */
export type SendOutcome = SendResult & { readonly restMs?: number };

const MOST_ATTEMPTS = 12;
const LONGEST_BACKOFF_MS = 30_000;
const OUTAGE_REST_MS = 1000;
const AGAIN: SendOutcome = { outcome: 'retry', attempts: 0 };

/** Does what a failed call asks for, and says what becomes of its row. Safe to repeat. */
export async function handleSendFailure(
  parts: SendFailureParts,
  call: FailedCall,
): Promise<SendOutcome> {
  const { row, kind } = call;
  const { chatId, threadId, messageId } = row;
  const trouble = apiFailureOf(call.error);
  const error = describeError(call.error);
  switch (trouble.kind) {
    case 'flood':
      return { ...AGAIN, restMs: trouble.retryAfterMs };
    case 'unreached':
      return { ...AGAIN, restMs: OUTAGE_REST_MS };
    case 'unknown':
      return afterUnknown(row, error, parts.isTelegramUp());
    case 'moved':
      await parts.desk.moveChat({ from: chatId, to: trouble.to });
      return AGAIN;
    case 'shut_out': {
      const cause = { id: `outbound-${row.id}-${row.revision}`, trace: row.trace ?? 'outbound' };
      await (chatId > 0 ? parts.losses.player(chatId, cause) : parts.losses.group(chatId, cause));
      return { outcome: 'refused', error };
    }
  }
  if (trouble.kind === 'thread_gone' && threadId !== null) {
    await parts.store.outbound.leaveThread(chatId, threadId);
    return messageId === null ? AGAIN : { outcome: 'repost' };
  }
  if (trouble.kind === 'not_modified' && messageId !== null) return { outcome: 'shown', messageId };
  // A bot that may not pin can still run the game.
  if (kind === 'pin') return { outcome: 'pinned', pinned: call.pinned };
  if (kind === 'picture') return { outcome: 'retry', attempts: 1, error };
  if (trouble.kind === 'message_gone' && kind === 'edit') return { outcome: 'repost' };
  return { outcome: 'parked', error };
}

/** The message may have arrived. A second copy of a role is better than none; gossip can go. */
function afterUnknown(row: ClaimedMessage, error: string, isTelegramUp: boolean): SendOutcome {
  if (row.priority === 'gossip') return { outcome: 'dropped', error };
  if (!isTelegramUp) return { outcome: 'retry', attempts: 0, error, restMs: OUTAGE_REST_MS };
  if (row.attempts + 1 >= MOST_ATTEMPTS) return { outcome: 'parked', error };
  const restMs = backoffMs(row.attempts + 1, LONGEST_BACKOFF_MS);
  return { outcome: 'retry', attempts: 1, error, restMs };
}
