import type { CapturedLine, SignOfLife } from '@golare/store';
import type { Message, Update } from 'grammy/types';
import { captureChat } from './capture.ts';
import { asOurCommand } from './command-spelling.ts';
import type { Channel, FloodGate } from './flood-gate.ts';
import { type StoredUpdate, storedUpdateSchema } from './stored-update.ts';

/** An update is a line of chat to count, a sign of life, something to handle, or nothing to us. */
export type SortedUpdate =
  | { kind: 'line' | 'sign'; id: number; line?: CapturedLine; sign?: SignOfLife }
  | { kind: Channel | 'membership'; id: number; payload: StoredUpdate }
  | { kind: 'ignored' | 'flood' };

export interface SortContext {
  readonly botUsername: string;
  readonly floodGate: FloodGate;
  readonly now: number;
  /** The update has waited at Telegram during a break. */
  readonly isBacklog?: boolean;
}

export function sortUpdate(update: Update, sorting: SortContext): SortedUpdate {
  const { message, callback_query: tap, update_id: id } = update;
  if (tap) return limited(update, { channel: 'tap', sender: tap.from.id }, sorting);
  if (update.my_chat_member || update.chat_member || (message && isAboutMembers(message))) {
    return { kind: 'membership', id, payload: storedUpdateSchema.parse({ v: 1, update }) };
  }
  if (!message?.from) return asChat(update, sorting);

  const sender = message.sender_chat?.id ?? message.from.id;
  const command = asOurCommand(message, sorting.botUsername);
  const inPrivate = message.chat.type === 'private';
  if (inPrivate || command) {
    const normalized = { update_id: id, message: { ...message, ...command } };
    return limited(normalized, { channel: inPrivate ? 'private' : 'command', sender }, sorting);
  }
  return asChat(update, sorting);
}

function asChat(update: Update, sorting: SortContext): SortedUpdate {
  const { line, sign } = captureChat(update, sorting);
  if (!line && !sign) return { kind: 'ignored' };
  return { kind: line ? 'line' : 'sign', id: update.update_id, line, sign };
}

function limited(
  update: Update,
  { channel, sender }: { channel: Channel; sender: number },
  { floodGate, now, isBacklog }: SortContext,
): SortedUpdate {
  const writtenAt = (update.message?.date ?? 0) * 1000;
  const verdict = floodGate.admit(channel, sender, { arrivedAt: now, writtenAt, isBacklog });
  if (verdict === 'drop') return { kind: 'flood' };
  const flooding = verdict === 'warn' || undefined;
  const payload = storedUpdateSchema.parse({ v: 1, flooding, update });
  return { kind: channel, id: update.update_id, payload };
}

function isAboutMembers(message: Message): boolean {
  const { left_chat_member, migrate_to_chat_id, migrate_from_chat_id } = message;
  return Boolean(left_chat_member ?? migrate_to_chat_id ?? migrate_from_chat_id);
}
