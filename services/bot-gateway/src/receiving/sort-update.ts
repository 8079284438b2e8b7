import type { CapturedLine } from '@golare/store';
import { allCommandNames } from '@golare/voice/screens';
import type { Message, Update } from 'grammy/types';
import { captureLine } from './capture.ts';
import type { Channel, FloodGate } from './flood-gate.ts';
import { type StoredUpdate, storedUpdateSchema } from './stored-update.ts';

/** An update is a line of chat to count, or something to handle, or nothing to us. */
export type Sorted =
  | { kind: 'line'; id: number; line: CapturedLine }
  | { kind: Channel | 'membership'; id: number; payload: StoredUpdate }
  | { kind: 'ignored' | 'flood' };

export interface Sorting {
  readonly botUsername: string;
  readonly floodGate: FloodGate;
  readonly now: number;
}

const COMMANDS = new Set(allCommandNames());

export function sortUpdate(update: Update, sorting: Sorting): Sorted {
  const { message, callback_query: tap, update_id: id } = update;
  if (tap) return limited(update, { channel: 'tap', sender: tap.from.id }, sorting);
  if (update.my_chat_member || update.chat_member || (message && isAboutMembers(message))) {
    return { kind: 'membership', id, payload: storedUpdateSchema.parse({ v: 1, update }) };
  }
  if (!message?.from) return { kind: 'ignored' };

  const sender = message.sender_chat?.id ?? message.from.id;
  if (message.chat.type === 'private') {
    return limited(update, { channel: 'private', sender }, sorting);
  }
  if (isOurCommand(message, sorting.botUsername)) {
    return limited(update, { channel: 'command', sender }, sorting);
  }
  const line = captureLine(message, sorting.now);
  return line ? { kind: 'line', id, line } : { kind: 'ignored' };
}

function limited(
  update: Update,
  { channel, sender }: { channel: Channel; sender: number },
  { floodGate, now }: Sorting,
): Sorted {
  const verdict = floodGate.admit(channel, sender, now);
  if (verdict === 'drop') return { kind: 'flood' };
  const flooding = verdict === 'warn' || undefined;
  const payload = storedUpdateSchema.parse({ v: 1, flooding, update });
  return { kind: channel, id: update.update_id, payload };
}

function isAboutMembers(message: Message): boolean {
  const { left_chat_member, migrate_to_chat_id, migrate_from_chat_id } = message;
  return Boolean(left_chat_member ?? migrate_to_chat_id ?? migrate_from_chat_id);
}

function isOurCommand({ text = '', forward_origin }: Message, botUsername: string): boolean {
  const [, name = '', bot = botUsername] = /^\/(\w+)(?:@(\w+))?/.exec(text) ?? [];
  const isOurs = COMMANDS.has(name) && bot.toLowerCase() === botUsername.toLowerCase();
  return isOurs && !forward_origin;
}
