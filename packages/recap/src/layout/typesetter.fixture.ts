import { graphemesOf } from '../graphemes.ts';
import type { Typesetter } from './fit-text.ts';

/** Every character is drawable and 0.4 of the font size wide. */
export const MONOSPACE: Typesetter = {
  drawable: (text) => text,
  measure: (text, font) => graphemesOf(text).length * font.size * 0.4,
};
