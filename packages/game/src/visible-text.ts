const BREAKS = /[\s\p{Cc}\u2800]+/gu;
/** Fillers, direction overrides and the like. Joiners, selectors and tags shape real letters and emoji. */
const INVISIBLE =
  /(?!\u200c|\u200d|\ufe0f|[\u{e0020}-\u{e007f}])\p{Default_Ignorable_Code_Point}/gu;
const STACKED_MARKS = /(\p{M}{3})\p{M}+/gu;
/** Marks and joiners with no letter to belong to. */
const ORPHANS = /(^| )[\p{M}\p{Default_Ignorable_Code_Point}]+/gu;
const SHOWS_INK = /[\p{L}\p{N}\p{P}\p{S}]/u;
const IGNORABLE = /\p{Default_Ignorable_Code_Point}/gu;

const segmenter = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** Text as one well-formed line that hides nothing and leaves its neighbours alone. */
export function visibleText(text: string): string {
  const line = text
    .toWellFormed()
    .replace(INVISIBLE, '')
    .normalize('NFC')
    .replace(BREAKS, ' ')
    .replace(ORPHANS, '$1')
    .replace(STACKED_MARKS, '$1')
    .replace(BREAKS, ' ')
    .trim();
  return SHOWS_INK.test(line) ? line : '';
}

/** Equal for texts that differ only in case, width or what cannot be seen. */
export function folded(text: string): string {
  return text.normalize('NFKC').replace(IGNORABLE, '').toLowerCase();
}

/** Characters as a reader counts them, so that no cut splits an emoji or an accent off. */
export function graphemesOf(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}
