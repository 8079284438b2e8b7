import { z } from 'zod';
import type { CallFunction } from '../port.ts';
import { nothing } from './nothing.ts';
import type { NewMessage } from './outbound.ts';

export const groupAccessSchema = z.object({
  chatId: z.number(),
  /** Its id before an upgrade to a supergroup. */
  formerChatId: z.number().nullable(),
  blocked: z.boolean(),
  /** Whether it has been told that it may not play. */
  turnedAway: z.boolean(),
});
export type GroupAccess = z.infer<typeof groupAccessSchema>;

export type AccessVerdict = 'allowed' | 'not_allowed' | 'blocked';

/** Decides whether a group may play. Without a list, every group that is not blocked may. */
export function accessOf(
  { chatId, formerChatId, blocked }: GroupAccess,
  allowedChats: readonly number[] | null,
): AccessVerdict {
  if (blocked) return 'blocked';
  const isListed = allowedChats?.some((id) => id === chatId || id === formerChatId) ?? true;
  return isListed ? 'allowed' : 'not_allowed';
}

export interface AccessStore {
  load(chatId: number): Promise<GroupAccess>;
  /** Sends the message unless the group has been turned away before, and tells whether it did. */
  turnAway(notice: {
    chatId: number;
    title?: string;
    message: NewMessage;
    trace: string;
  }): Promise<boolean>;
  /** Forgets that a group has been turned away, so that it would be told anew. */
  clearTurnedAway(chatId: number): Promise<void>;
  /** Also forgets that the group has been turned away. */
  setBlocked(chatId: number, blocked: boolean): Promise<void>;
}

export function accessStore(call: CallFunction): AccessStore {
  return {
    load: async (chatId) =>
      (await call('load_group_access', { chatId }, groupAccessSchema.nullable())) ?? {
        chatId,
        formerChatId: null,
        blocked: false,
        turnedAway: false,
      },
    turnAway: (notice) => call('turn_group_away', notice, z.boolean()),
    clearTurnedAway: (chatId) => call('set_group_access', { chatId }, nothing),
    setBlocked: (chatId, blocked) => call('set_group_access', { chatId, blocked }, nothing),
  };
}
