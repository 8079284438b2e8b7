import { graphemesOf } from '@golare/game';
import { plainText } from './html.ts';

/** Telegram's limit for one message, in UTF-16 units of visible text. */
export const MESSAGE_LIMIT = 4096;

/** The smallest thing that may not be cut: a tag, an entity or a grapheme. */
interface Atom {
  readonly html: string;
  readonly width: number;
}

/**
 * Cuts Telegram HTML into messages of at most `limit` visible units, at a line break or a space
 * where there is one. Tags open at a cut are closed, and opened again in the next message.
 */
export function splitHtml(html: string, limit: number = MESSAGE_LIMIT): string[] {
  if (plainText(html).length <= limit) return [html];
  const atoms = toAtoms(html, limit);
  const parts: string[] = [];
  let open: string[] = [];
  for (let start = 0; start < atoms.length; ) {
    const end = cutAfter(atoms, start, limit);
    const body = atoms.slice(start, end).map((atom) => atom.html);
    const reopened = open.join('');
    open = body.reduce(trackTag, open);
    parts.push(reopened + body.join('') + open.map(closingTag).reverse().join(''));
    start = end;
  }
  // Telegram refuses a message of nothing but white space.
  return parts.filter((part) => plainText(part).trim() !== '');
}

function toAtoms(html: string, limit: number): Atom[] {
  return html.split(/(<[^>]*>|&#?\w+;)/).flatMap((piece, index): Atom[] => {
    if (index % 2 === 1) return [{ html: piece, width: plainText(piece).length }];
    return graphemesOf(piece)
      .flatMap((grapheme) => (grapheme.length > limit ? [...grapheme] : [grapheme]))
      .map((text) => ({ html: text, width: text.length }));
  });
}

/** The index after the last atom of the message that begins at `start`. */
function cutAfter(atoms: readonly Atom[], start: number, limit: number): number {
  let width = 0;
  let afterLine: number | undefined;
  let afterWord: number | undefined;
  for (const [offset, atom] of atoms.slice(start).entries()) {
    const index = start + offset;
    width += atom.width;
    if (width > limit) return afterLine ?? afterWord ?? Math.max(index, start + 1);
    if (width <= limit / 2) continue;
    if (atom.html === '\n') afterLine = index + 1;
    if (atom.html === ' ') afterWord = index + 1;
  }
  return atoms.length;
}

function trackTag(open: string[], html: string): string[] {
  if (html.startsWith('</')) return open.slice(0, -1);
  return html.startsWith('<') ? [...open, html] : open;
}

function closingTag(openingTag: string): string {
  return openingTag.replace(/^<([\w-]+).*$/s, '</$1>');
}
