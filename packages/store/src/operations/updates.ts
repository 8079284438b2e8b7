import { z } from 'zod';
import type { CallFunction } from '../port.ts';
import { upgradedUnparsed } from '../upgrades/upgrade.ts';
import { nothing } from './nothing.ts';
import type { NewMessage } from './outbound.ts';
import { taskRefSchema } from './task-ref.ts';

/** A line of group chat. It is stored only if its writer is seated there and consents. */
export interface CapturedLine {
  chatId: number;
  userId: number;
  username: string | null;
  at: number;
  text: string;
  replyTo: number | null;
  mentions: number[];
  /** Telegram's ids of this line, and of the one that it answers. */
  messageKey?: string;
  answersKey?: string;
  /** It answers or tags the bot. */
  toBot?: boolean;
  /** It replaces the earlier words of its message. Its text may then be empty. */
  edited?: boolean;
}

/** Someone showed up in a group without a line. It is stored on the same terms as a line. */
export interface SignOfLife {
  chatId: number;
  /** Null for an anonymous admin, or someone who writes as a channel. */
  userId: number | null;
  at: number;
}

/** With no `payload`, `line` or `sign`, only the id is kept. */
export interface NewUpdate {
  id: number;
  payload?: object;
  /** Is shared by one person's votes on one ballot. One that comes after a later one is dropped. */
  ballot?: string;
  line?: CapturedLine;
  sign?: SignOfLife;
}

const ingestedSchema = z.object({ fresh: z.array(z.number()), tasks: z.array(taskRefSchema) });
const pendingSchema = z.array(z.object({ id: z.number(), payload: upgradedUnparsed('update') }));

export interface Settlement {
  id: number;
  messages: readonly NewMessage[];
  /** A command's commit has settled the update, and these replies came after. */
  alreadySettled: boolean;
  /** The sender's dialog from now on, where the update has changed it. */
  sender?: { userId: number; dialog: { v: number } | null };
  trace: string;
}

export interface UpdateStore {
  /** `fresh` lists the ids that had not been seen before. */
  ingest(updates: readonly NewUpdate[], trace: string): Promise<z.infer<typeof ingestedSchema>>;
  recover(request: {
    inHand: readonly number[];
    mostAttempts: number;
  }): Promise<z.infer<typeof pendingSchema>>;
  /** The parked updates that an operator has asked to have handled again. */
  takeRetried(): Promise<z.infer<typeof pendingSchema>>;
  settle(settlement: Settlement): Promise<void>;
  /** Parks an update that cannot be stored, by its id alone. */
  setAside(update: { id: number; error: string }): Promise<void>;
  /** True if the update should be tried again; otherwise it is parked, unless it was settled. */
  fail(failure: { id: number; error: string; mostAttempts: number }): Promise<boolean>;
}

export function updateStore(call: CallFunction): UpdateStore {
  return {
    ingest: (updates, trace) => call('ingest_updates', { updates, trace }, ingestedSchema),
    recover: (request) => call('recover_updates', request, pendingSchema),
    takeRetried: () => call('take_retried_updates', {}, pendingSchema),
    settle: (settlement) => call('settle_update', settlement, nothing),
    setAside: (update) => call('set_update_aside', update, nothing),
    fail: (failure) => call('fail_update', failure, z.boolean()),
  };
}
