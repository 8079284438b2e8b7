const SEGMENTER = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** Characters as a reader counts them, so that no cut splits an emoji or an accent off. */
export function graphemesOf(text: string): string[] {
  return Array.from(SEGMENTER.segment(text), ({ segment }) => segment);
}
