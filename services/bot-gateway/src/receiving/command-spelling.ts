import { allCommandNames } from '@golare/screens';
import type { Message } from 'grammy/types';

type CommandText = Required<Pick<Message, 'text' | 'entities'>>;

const COMMANDS = new Set(allCommandNames());
const COMMAND = /^\/([\p{L}\p{M}\d_]+)(?:@(\w+))?/u;

/**
 * Spells a message's command as on the menu, or gives null if it has no command for this bot.
 * Telegram's names are plain ASCII, but people type /Hjälp and /fortsätt.
 */
export function asOurCommand(message: Message, botUsername: string): CommandText | null {
  const { text = '', entities = [], forward_origin } = message;
  const [typed = '', spelling = '', bot = botUsername] = COMMAND.exec(text) ?? [];
  const name = spelling.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const isOurs = COMMANDS.has(name) && bot.toLowerCase() === botUsername.toLowerCase();
  const isQuoted = entities.some(({ type, offset }) => offset === 0 && /^(code|pre)$/.test(type));
  if (!isOurs || isQuoted || forward_origin) return null;
  return {
    text: `/${name}${text.slice(typed.length)}`,
    entities: [{ type: 'bot_command', offset: 0, length: name.length + 1 }],
  };
}
