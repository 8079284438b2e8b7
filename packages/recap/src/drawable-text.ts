import anyAscii from 'any-ascii';
import { graphemesOf } from './graphemes.ts';

/** Whether a bundled font has this code point. */
export type Covers = (codePoint: number) => boolean;

/** They have no glyph of their own, but shape their neighbours: joiners and flag tags. */
const JOINER = /\u200c|\u200d|[\u{e0020}-\u{e007f}]/u;
/** Direction overrides, blank letters and selectors that would ask for a system emoji font. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cc}\u2800]/gu;
/** A third accent and those above it would spill into the next row. */
const ACCENT_TOWER = /(\p{M}{2})\p{M}+/gu;

/**
 * Text that the bundled fonts can draw by themselves. Anything else would be taken from the
 * host's fonts, or come out as a box, so it is spelled as nearly as they can: 𝓢 as S, 李 as Li.
 */
export function drawableText(text: string, covers: Covers): string {
  const visible = text
    .toWellFormed()
    .replace(/\s/g, ' ')
    .replace(INVISIBLE, (character) => (JOINER.test(character) ? character : ''))
    .normalize('NFC')
    .replace(ACCENT_TOWER, '$1');
  const spelled = graphemesOf(visible).map((grapheme) => nearestSpelling(grapheme, covers));
  return spelled.join('').replace(/ +/g, ' ').trim();
}

function nearestSpelling(grapheme: string, covers: Covers): string {
  const isDrawable = (spelling: string): boolean =>
    [...spelling].every((part) => JOINER.test(part) || covers(part.codePointAt(0) ?? 0));
  const unaccented = grapheme.normalize('NFKD').replace(/\p{M}/gu, '');
  const spellings = [grapheme, grapheme.normalize('NFKC'), unaccented];
  return spellings.find(isDrawable) ?? (anyAscii(grapheme) || '?');
}
