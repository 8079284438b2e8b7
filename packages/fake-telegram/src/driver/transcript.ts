import { printable } from '@golare/terminal';
import type { ChatMessage } from '../telegram/chat.ts';

/** The bot puts these around names. They take no room in a chat, so they get none here. */
const DIRECTION_MARKS = /\p{Bidi_Control}/gu;

/** A message's lines: its media, its text and a line for each row of buttons. */
export function linesOf(message: ChatMessage): string[] {
  const media = message.photo ? '[photo]' : message.sticker && `[sticker ${message.sticker}]`;
  const rows = message.buttons.map((row) => row.map(({ text }) => `[${text}]`).join(' '));
  const text = [media, message.text, ...rows].filter(Boolean).join('\n');
  return text.replace(DIRECTION_MARKS, '').split('\n').map(printable);
}

export function transcriptOf(messages: readonly ChatMessage[]): string {
  return messages
    .map((message) => `${printable(message.from.first_name)}: ${linesOf(message).join('\n  ')}`)
    .join('\n');
}
