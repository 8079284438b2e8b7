import anyAscii from 'any-ascii';
import { graphemesOf } from './graphemes.ts';

/** The code points of each bundled font. */
type Coverage = ReadonlySet<number>[];

/** Joiners and flag tags have no glyph of their own, but shape their neighbours. */
const JOINER = /\u200c|\u200d|[\u{e0020}-\u{e007f}]/u;
/** Direction overrides, blank letters and selectors that would ask for a system emoji font. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cc}\u2800]/gu;
/** A third accent and those above it would spill into the next row. */
const ACCENT_TOWER = /(\p{M}{2})\p{M}+/gu;
/** Accents, skin tones, and the joiner that makes several emoji one. */
const MODIFIER = /\p{M}|\p{Emoji_Modifier}|\u200d/gu;
/** Ornaments common in names, which would otherwise be spelled as letters. */
const LOOKALIKES = new Map([
  ['♡', '♥'],
  ['❥', '♥'],
  ['★', '⭐'],
  ['☆', '⭐'],
  ['✿', '🌸'],
  ['❀', '🌸'],
]);

/**
 * Text that the bundled fonts can draw by themselves. Anything else would be taken from the
 * host's fonts, or come out as a box, so it is spelled as nearly as they can: 𝓢 as S, 李 as Li.
 */
export function drawableText(text: string, coverage: Coverage): string {
  const visible = text
    .toWellFormed()
    .replace(/\s/g, ' ')
    .replace(INVISIBLE, (character) => (JOINER.test(character) ? character : ''))
    .normalize('NFC')
    .replace(ACCENT_TOWER, '$1');
  const spelled = graphemesOf(visible).map((grapheme) => nearestSpelling(grapheme, coverage));
  return spelled.join('').replace(/ +/g, ' ').trim();
}

function nearestSpelling(grapheme: string, coverage: Coverage): string {
  const bare = grapheme.normalize('NFKD').replace(MODIFIER, '');
  const spellings = [LOOKALIKES.get(grapheme) ?? grapheme, grapheme.normalize('NFKC'), bare];
  const isDrawable = (spelling: string): boolean =>
    graphemesOf(spelling).every((part) => coverage.some((font) => hasAll(font, part)));
  return spellings.find(isDrawable) ?? (anyAscii(grapheme) || '?');
}

/** A grapheme is shaped whole, so it is not enough that two fonts have a part each. */
function hasAll(font: ReadonlySet<number>, grapheme: string): boolean {
  return [...grapheme].every((part) => JOINER.test(part) || font.has(part.codePointAt(0) ?? 0));
}
