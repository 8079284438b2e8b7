import { button, element } from './dom.js';

const TAGS = {
  bold: 'b',
  italic: 'i',
  underline: 'u',
  strikethrough: 's',
  code: 'code',
  pre: 'pre',
  blockquote: 'blockquote',
  expandable_blockquote: 'blockquote',
};

const BLOCKS = ['pre', 'blockquote'];

/** Telegram's text and entities as DOM nodes. Entities come sorted, the outer before the inner. */
export function richText({ text, entities }, context) {
  const pending = [...entities];
  const between = (start, end) => {
    const nodes = [];
    let at = start;
    while (pending.length > 0 && pending[0].offset < end) {
      const entity = pending.shift();
      const from = Math.max(entity.offset, at);
      const to = Math.max(Math.min(entity.offset + entity.length, end), from);
      nodes.push(text.slice(at, from), wrap(entity, between(from, to), context));
      // A block ends its line by itself.
      at = BLOCKS.includes(TAGS[entity.type]) && to < end && text[to] === '\n' ? to + 1 : to;
    }
    return [...nodes, text.slice(at, end)];
  };
  return between(0, text.length);
}

function wrap(entity, children, { words, send, follow }) {
  const span = (className) => element('span', { className }, ...children);
  switch (entity.type) {
    case 'bot_command':
      return button('link', ({ currentTarget }) => send(currentTarget.textContent), ...children);
    case 'text_link':
      if (entity.url.startsWith('tg://')) return span('mention');
      return button('link', () => follow(entity.url), ...children);
    case 'url':
      return button('link', ({ currentTarget }) => follow(currentTarget.textContent), ...children);
    case 'mention':
    case 'text_mention':
      return span('mention');
    case 'spoiler':
      return Object.assign(span('spoiler'), { tabIndex: 0 });
    case 'date_time':
      return localTime(entity, children, words.locale);
    default:
      return element(TAGS[entity.type] ?? 'span', {}, ...children);
  }
}

/** A `tg-time`, in the reader's own zone. A relative one keeps the bot's words. */
function localTime({ unix_time, date_time_format: format = '' }, children, locale) {
  const date = new Date(unix_time * 1000);
  const options = {
    ...(format.includes('w') && { weekday: 'long' }),
    ...(format.includes('d') && { day: 'numeric', month: 'short' }),
    ...(format.includes('D') && { day: 'numeric', month: 'long', year: 'numeric' }),
    ...(/t/i.test(format) && { hour: '2-digit', minute: '2-digit' }),
    ...(format.includes('T') && { second: '2-digit' }),
  };
  const shown = Object.keys(options).length > 0 ? [date.toLocaleString(locale, options)] : children;
  const title = date.toLocaleString(locale);
  return element('time', { dateTime: date.toISOString(), title }, ...shown);
}
