import { escapeHtml } from '@golare/screens/html';

const EMPHASIS = /<(\/?)(b|strong|i|em)>/gi;
const ANY_TAG = /<\/?[a-z][^<>]*>|```/i;
const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"' };

/** Markup with no counterpart in `<b>` and `<i>`: escaping it would show players raw tags. */
export function hasForeignMarkup(text: string): boolean {
  return ANY_TAG.test(decodeEntities(text).replace(EMPHASIS, ''));
}

/** Balanced `<b>` and `<i>`, from HTML or Markdown. Everything else is escaped. */
export function reduceMarkup(text: string): string {
  const open: string[] = [];
  const parts = fromMarkdown(text).split(/(<\/?(?:b|strong|i|em)>)/i);
  const html = parts.map((part, index) =>
    index % 2 === 0 ? escapeHtml(decodeEntities(part)) : balance(part, open),
  );
  return html.join('') + closing(open);
}

function fromMarkdown(text: string): string {
  return text
    .replace(/\*\*(\S(?:[^*\n]*\S)?)\*\*/g, '<b>$1</b>')
    .replace(/\*([^\s*](?:[^*\n]*[^\s*])?)\*/g, '<i>$1</i>');
}

function decodeEntities(text: string): string {
  return text.replace(/&(amp|lt|gt|quot);/g, (_, name: string) => ENTITIES[name] ?? '');
}

/** What to write for one tag, given the tags that are `open`, which it updates. */
function balance(tag: string, open: string[]): string {
  const name = /^<\/?[bs]/i.test(tag) ? 'b' : 'i';
  const depth = open.indexOf(name);
  if (tag.startsWith('</')) return depth < 0 ? '' : closing(open.splice(depth));
  if (depth >= 0) return '';
  open.push(name);
  return `<${name}>`;
}

function closing(names: readonly string[]): string {
  return names.reduce((html, name) => `</${name}>${html}`, '');
}
