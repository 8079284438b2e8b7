import { styleText } from 'node:util';
import type { ChatMessage, Conversation } from '@golare/fake-telegram';
import { linesOf } from '@golare/fake-telegram';
import { printable } from '@golare/terminal';

export interface TranscriptOptions {
  readonly timeZone: string;
  readonly color: boolean;
  /** Lines are wrapped to this many characters: 100, unless given. */
  readonly columns?: number;
}

type Style = Parameters<typeof styleText>[0];

const DEFAULT_COLUMNS = 100;
const NARROWEST_TEXT = 20;

/** Formats the chats, one after another, for reading in a terminal. */
export function renderTranscript(
  chats: readonly Conversation[],
  options: TranscriptOptions,
): string {
  const { columns = DEFAULT_COLUMNS } = options;
  const clock = new Intl.DateTimeFormat('sv-SE', {
    timeStyle: 'medium',
    timeZone: options.timeZone,
  });
  const paint = (style: Style, text: string): string =>
    options.color ? styleText(style, text) : text;
  const names = chats.flatMap(({ messages }) => messages.map(senderOf));
  const width = Math.max(0, ...names.map((name) => name.length));

  const entry = (message: ChatMessage): string => {
    const time = clock.format(message.at);
    const name = paint(message.fromBot ? 'yellow' : 'cyan', senderOf(message).padEnd(width));
    const indent = ' '.repeat(time.length + width + 4);
    const room = Math.max(columns - indent.length, NARROWEST_TEXT);
    const [first, ...rest] = linesOf(message).flatMap((line) => wrapped(line, room));
    const lines = [
      `${paint('dim', time)}  ${name}  ${first}`,
      ...rest.map((line) => indent + line),
    ];
    return lines.map((line) => line.trimEnd()).join('\n');
  };
  const section = ({ chat, messages: sent }: Conversation): string => {
    const messages = sent.flatMap(sentAndEdited).sort((a, b) => a.order - b.order);
    const title = `${chat.type === 'private' ? 'DM: ' : ''}${printable(chat.title)}`;
    const heading = paint('bold', `── ${title} `.padEnd(columns, '─'));
    // Guzman's messages stand apart, and people's chat runs on.
    const spaced = messages.flatMap((message, place) =>
      message.fromBot || (messages[place - 1]?.fromBot ?? true)
        ? ['', entry(message)]
        : entry(message),
    );
    return [heading, ...spaced].join('\n');
  };
  return `${chats.map(section).join('\n\n')}\n`;
}

/** A message as it was sent and, at the time of its last edit, its first line and what was new. */
function sentAndEdited(message: ChatMessage): ChatMessage[] {
  if (!message.history) return [message];
  const { first, at, order } = message.history;
  const old = new Set(first.text.split('\n'));
  const [heading, ...rest] = message.text.split('\n');
  const news = rest.filter((line) => line !== '' && !old.has(line));
  const asSent = { ...message, ...first };
  if (message.text === first.text) return [asSent];
  return [asSent, { ...message, at, order, text: [`✎ ${heading}`, ...news].join('\n') }];
}

function senderOf(message: ChatMessage): string {
  return printable(message.from.first_name);
}

/** Breaks at spaces only, so a word is never cut. */
function wrapped(line: string, room: number): string[] {
  const lines: string[] = [];
  for (const word of line.split(' ')) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < room)
      lines.splice(-1, 1, `${last} ${word}`);
    else lines.push(word);
  }
  return lines;
}
