import type { ChatMessage } from '../telegram/chat.ts';

/** Text that cannot move a terminal's cursor or turn its lines around. */
export function printable(text: string): string {
  return text.replace(/\p{Bidi_Control}/gu, '').replace(/[^\P{Cc}\n]/gu, ' ');
}

/** A message's lines: its media, its text and a line for each row of buttons. */
export function linesOf(message: ChatMessage): string[] {
  const media = message.photo ? '[photo]' : message.sticker && `[sticker ${message.sticker}]`;
  const rows = message.buttons.map((row) => row.map(({ text }) => `[${text}]`).join(' '));
  return printable([media, message.text, ...rows].filter(Boolean).join('\n')).split('\n');
}

export function transcriptOf(messages: readonly ChatMessage[]): string {
  return messages
    .map((message) => `${printable(message.from.first_name)}: ${linesOf(message).join('\n  ')}`)
    .join('\n');
}
