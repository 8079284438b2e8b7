import type { MessageEntity } from '@grammyjs/types';
import { badRequest } from './api-error.ts';
import { type FormattedText, parseHtml } from './parse-html.ts';

export const MAX_TEXT = 4096;
const MAX_CAPTION = 1024;

const DETECTED = [
  ['bot_command', /(?<![\p{L}\d_/<>])\/\w{1,64}(?:@\w{3,32})?(?![\p{L}\d_/<>])/gu],
  ['mention', /(?<![\p{L}\d_])@\w{4,32}(?![\p{L}\d_])/gu],
  ['url', /\bhttps?:\/\/\S*[^\s.,!?)]/gu],
] as const;

export function formatText(source: string, parseMode: string | undefined): FormattedText {
  const formatted = format(source, parseMode);
  if (formatted.text === '') throw badRequest('message text is empty');
  if (formatted.text.length > MAX_TEXT) throw badRequest('message is too long');
  return formatted;
}

export function formatCaption(source: string, parseMode: string | undefined): FormattedText {
  const formatted = format(source, parseMode);
  if (formatted.text.length > MAX_CAPTION) throw badRequest('message caption is too long');
  return formatted;
}

/** Adds the commands, mentions and links that Telegram finds in any text by itself. */
export function withDetectedEntities({ text, entities }: FormattedText): FormattedText {
  const detected = DETECTED.flatMap(([type, pattern]) =>
    [...text.matchAll(pattern)].map((match) => ({
      type,
      offset: match.index,
      length: match[0].length,
    })),
  );
  const all = [...entities, ...detected];
  return { text, entities: all.sort((a, b) => a.offset - b.offset || b.length - a.length) };
}

export function assertWellFormed(text: string): void {
  if (!text.isWellFormed()) throw badRequest('strings must be encoded in UTF-8');
}

function format(source: string, parseMode: string | undefined): FormattedText {
  if (parseMode !== undefined && parseMode.toUpperCase() !== 'HTML') {
    throw badRequest('unsupported parse_mode: the sandbox parses only HTML');
  }
  const clean = source.replaceAll('\0', ' ');
  const parsed = parseMode ? parseHtml(clean) : { text: clean, entities: [] };
  assertWellFormed(parsed.text);
  return withDetectedEntities(trim(parsed));
}

function trim({ text, entities }: FormattedText): FormattedText {
  const cut = text.length - text.trimStart().length;
  const trimmed = text.trim();
  const shift = (entity: MessageEntity): MessageEntity => {
    const offset = Math.max(0, entity.offset - cut);
    const end = Math.min(trimmed.length, entity.offset + entity.length - cut);
    return { ...entity, offset, length: end - offset };
  };
  return { text: trimmed, entities: entities.map(shift).filter(({ length }) => length > 0) };
}
