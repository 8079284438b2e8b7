import { createHash } from 'node:crypto';
import { parseTap } from '@golare/screens';
import type { CallbackQuery, Message, Update } from 'grammy/types';
import { type CapturedChat, captureChat, isServiceMessage } from './capture.ts';
import { asOurCommand } from './command-spelling.ts';
import type { Channel, FloodGate } from './flood-gate.ts';
import { type StoredUpdate, storedUpdateSchema } from './stored-update.ts';

/** An update is a line of chat to count, a sign of life, something to handle, or nothing to us. */
export type SortedUpdate =
  | ({ kind: 'line' | 'sign'; id: number } & CapturedChat)
  | ({
      kind: Channel | 'membership';
      id: number;
      payload: StoredUpdate;
      ballot?: string;
    } & CapturedChat)
  | { kind: 'ignored' | 'flood' };

/** An update that is to be stored. */
export type KeptUpdate = Extract<SortedUpdate, { id: number }>;

export interface SortContext {
  readonly botUsername: string;
  readonly floodGate: FloodGate;
  readonly now: number;
  /** The update has waited at Telegram during a break. */
  readonly isBacklog?: boolean;
}

/** How long after a message an edit of it counts as a correction. A later one only tidies up. */
const CORRECTION_SECONDS = 10 * 60;

export function sortUpdate(update: Update, sorting: SortContext): SortedUpdate {
  const { message, callback_query: tap, update_id: id } = update;
  if (tap) return limited(update, { channel: 'tap', sender: tap.from.id }, sorting);
  if (update.my_chat_member || update.chat_member || (message && changesGroup(message))) {
    return { kind: 'membership', id, payload: storedUpdateSchema.parse({ v: 1, update }) };
  }
  const request = requestIn(update, sorting.botUsername);
  if (!request?.from) return asChat(update, sorting);

  const sender = request.sender_chat?.id ?? request.from.id;
  const channel = request.chat.type === 'private' ? 'private' : 'command';
  const sorted = limited({ update_id: id, message: request }, { channel, sender }, sorting);
  // A line that is corrected into a command takes back what it said.
  const isEdit = update.edited_message && 'payload' in sorted;
  return isEdit ? { ...sorted, ...captureChat(update, sorting) } : sorted;
}

/**
 * Finds what is asked of the bot: a command, also a corrected one, or any message in private. No
 * other edit counts, or touching up an old private line could send it as a note.
 */
function requestIn(update: Update, botUsername: string): Update['message'] {
  const { message, edited_message: edit } = update;
  const isCorrection = edit && edit.edit_date - edit.date <= CORRECTION_SECONDS;
  const written = isCorrection ? { ...edit, date: edit.edit_date } : message;
  const command = written && asOurCommand(written, botUsername);
  if (command) return { ...written, ...command };
  return message?.chat.type === 'private' && !isServiceMessage(message) ? message : undefined;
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
  const ballot = update.callback_query && ballotOf(update.callback_query);
  return { kind: channel, id: update.update_id, payload, ballot };
}

/** Names one person's place on one ballot, without their id. */
function ballotOf({ from, data = '' }: CallbackQuery): string | undefined {
  const tap = parseTap(data);
  if (tap?.kind !== 'vote') return undefined;
  const place = [tap.game, tap.round, tap.attempt, from.id].join('/');
  return createHash('sha256').update(place).digest('base64url');
}

function changesGroup(message: Message): boolean {
  const { left_chat_member, new_chat_title, migrate_to_chat_id, migrate_from_chat_id } = message;
  return Boolean(left_chat_member ?? new_chat_title ?? migrate_to_chat_id ?? migrate_from_chat_id);
}
