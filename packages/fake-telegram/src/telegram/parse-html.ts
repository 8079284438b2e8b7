import type { MessageEntity } from '@grammyjs/types';
import { type ApiError, badRequest } from './api-error.ts';

export interface FormattedText {
  readonly text: string;
  readonly entities: readonly MessageEntity[];
}

type Attributes = ReadonlyMap<string, string>;
type Span = { offset: number; length: number };
type EntityOver = (span: Span) => MessageEntity;

const STYLES = new Map(
  Object.entries({
    b: 'bold',
    strong: 'bold',
    i: 'italic',
    em: 'italic',
    u: 'underline',
    ins: 'underline',
    s: 'strikethrough',
    strike: 'strikethrough',
    del: 'strikethrough',
    code: 'code',
    pre: 'pre',
    'tg-spoiler': 'spoiler',
  } as const),
);
const NAMED = new Map(Object.entries({ lt: '<', gt: '>', amp: '&', quot: '"' }));
const TOKEN = /<(\/?)([a-z][\w-]*)((?:\s(?:"[^"]*"|'[^']*'|[^<>"'])*)?)>|[^<]+|</gi;
const ATTRIBUTE = /([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+)))?/g;
const TIME_FORMAT = /^(r|w?[dD]?[tT]?)$/;

/** Turns Telegram's HTML into plain text and entities, or refuses it as Telegram does. */
export function parseHtml(html: string): FormattedText {
  const open: { name: string; offset: number; entityOver: EntityOver }[] = [];
  const entities: MessageEntity[] = [];
  let text = '';
  for (const [token, slash, tag, attributes = ''] of html.matchAll(TOKEN)) {
    const name = tag?.toLowerCase();
    if (token === '<') throw unparsable('Unsupported start tag ""');
    if (name === undefined) {
      text += decode(token);
    } else if (!slash) {
      open.push({ name, offset: text.length, entityOver: entityFor(name, readAll(attributes)) });
    } else {
      const start = open.pop();
      if (start?.name !== name) throw unparsable(`Unmatched end tag "</${name}>"`);
      const length = text.length - start.offset;
      if (length > 0) entities.push(start.entityOver({ offset: start.offset, length }));
    }
  }
  const [unclosed] = open;
  if (unclosed)
    throw unparsable(`Can't find end tag corresponding to start tag "${unclosed.name}"`);
  return { text, entities };
}

function entityFor(tag: string, attributes: Attributes): EntityOver {
  const style = STYLES.get(tag);
  if (style) return (span) => ({ type: style, ...span });
  switch (tag) {
    case 'a':
      return (span) => ({ type: 'text_link', ...span, url: attributes.get('href') ?? '' });
    case 'blockquote': {
      const type = attributes.has('expandable') ? 'expandable_blockquote' : 'blockquote';
      return (span) => ({ type, ...span });
    }
    case 'span':
      if (attributes.get('class') === 'tg-spoiler') return (span) => ({ type: 'spoiler', ...span });
      throw unparsable('Tag "span" must have class "tg-spoiler"');
    case 'tg-emoji': {
      const id = attributes.get('emoji-id');
      if (!id) throw unparsable('Invalid custom emoji identifier specified');
      return (span) => ({ type: 'custom_emoji', ...span, custom_emoji_id: id });
    }
    case 'tg-time':
      return timeEntity(attributes);
    default:
      throw unparsable(`Unsupported start tag "${tag}"`);
  }
}

function timeEntity(attributes: Attributes): EntityOver {
  const unix = attributes.get('unix') ?? '';
  const format = attributes.get('format') ?? '';
  if (!/^\d{1,10}$/.test(unix)) throw unparsable('Invalid date specified');
  if (!TIME_FORMAT.test(format)) throw unparsable('Invalid date format used');
  return (span) => ({
    type: 'date_time',
    ...span,
    unix_time: Number(unix),
    date_time_format: format as MessageEntity.DateTimeMessageEntity['date_time_format'],
  });
}

function readAll(attributes: string): Attributes {
  return new Map(
    [...attributes.matchAll(ATTRIBUTE)].map(([, name = '', double, single, bare]) => [
      name.toLowerCase(),
      decode(double ?? single ?? bare ?? ''),
    ]),
  );
}

/** An entity that Telegram does not know, such as `&nbsp;`, stays as it was typed. */
function decode(text: string): string {
  return text.replace(/&(#x[\da-f]+|#\d+|[a-z]+);/gi, (whole, name: string) => {
    if (!name.startsWith('#')) return NAMED.get(name) ?? whole;
    const codePoint = Number(name.replace('#', '0'));
    return codePoint > 0 && codePoint <= 0x10ffff ? String.fromCodePoint(codePoint) : whole;
  });
}

function unparsable(reason: string): ApiError {
  return badRequest(`can't parse entities: ${reason}`);
}
