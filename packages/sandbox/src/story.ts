import { styleText } from 'node:util';
import type { Conversation } from './driver/conversation.ts';
import { linesOf, printable } from './driver/transcript.ts';
import type { ChatMessage } from './telegram/chat.ts';

export interface StoryOptions {
  readonly timeZone: string;
  readonly color: boolean;
}

type Style = Parameters<typeof styleText>[0];

const RULE_WIDTH = 72;

/** Chats one after another, set for reading in a terminal. Edited messages show their last text. */
export function storyOf(chats: readonly Conversation[], options: StoryOptions): string {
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
    const [first, ...rest] = linesOf(message);
    const lines = [
      `${paint('dim', time)}  ${name}  ${first}`,
      ...rest.map((line) => indent + line),
    ];
    return lines.map((line) => line.trimEnd()).join('\n');
  };
  const section = ({ chat, messages }: Conversation): string => {
    const title = `${chat.type === 'private' ? 'DM: ' : ''}${printable(chat.title)}`;
    const heading = paint('bold', `── ${title} `.padEnd(RULE_WIDTH, '─'));
    return [heading, '', ...messages.map(entry)].join('\n');
  };
  return `${chats.map(section).join('\n\n')}\n`;
}

function senderOf(message: ChatMessage): string {
  return printable(message.from.first_name);
}
