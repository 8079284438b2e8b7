import type { Font, Measure, Point, TextLine } from '../drawing.ts';
import { graphemesOf } from '../graphemes.ts';

/** What layout needs to know about the fonts. */
export interface Typesetter {
  measure: Measure;
  /** The nearest spelling that the fonts can draw. */
  drawable(text: string): string;
}

export interface TextBox extends Point {
  font: Font;
  color: string;
  maxWidth: number;
  /** The font may shrink to this size before the text is cut. */
  minSize?: number;
  /** Which part of the line lies at `x`. */
  align?: keyof typeof ALIGNMENT;
}

const ALIGNMENT = { left: 0, centre: 0.5 };
const LINE_HEIGHT = 1.2;

/** One line that stays inside its box: shrunk first, then cut with an ellipsis. */
export function fitLine(
  raw: string,
  textBox: TextBox,
  { measure, drawable }: Typesetter,
): TextLine {
  const { x, y, color, maxWidth, minSize = textBox.font.size, align = 'left' } = textBox;
  const whole = drawable(raw);
  let font = textBox.font;
  while (font.size > minSize && measure(whole, font) > maxWidth) {
    font = { ...font, size: font.size - 1 };
  }
  const text = shorten(whole, (candidate) => measure(candidate, font) <= maxWidth);
  const width = measure(text, font);
  return { kind: 'line', text, font, color, width, x: x - width * ALIGNMENT[align], y };
}

/** One line if that fits, or else two, around the box's height. */
export function fitParagraph(raw: string, textBox: TextBox, typesetter: Typesetter): TextLine[] {
  const lines = breakEvenly(raw, textBox, typesetter);
  return lines.map((text, index) => {
    const y = textBox.y + (index - (lines.length - 1) / 2) * textBox.font.size * LINE_HEIGHT;
    return fitLine(text, { ...textBox, y }, typesetter);
  });
}

/** A name, or `otherwise` if nothing of it can be drawn. */
export function legibleName(name: string, otherwise: string, { drawable }: Typesetter): string {
  return /[\p{L}\p{N}\p{P}\p{S}]/u.test(drawable(name)) ? name : otherwise;
}

function breakEvenly(raw: string, textBox: TextBox, { measure, drawable }: Typesetter): string[] {
  const text = drawable(raw);
  const widthOf = (lines: string[]): number =>
    Math.max(...lines.map((line) => measure(line, textBox.font)));
  if (widthOf([text]) <= textBox.maxWidth) return [text];
  return [...text.matchAll(/ /g)]
    .map(({ index }) => [text.slice(0, index), text.slice(index + 1)])
    .reduce((best, lines) => (widthOf(lines) < widthOf(best) ? lines : best), [text]);
}

function shorten(text: string, fits: (text: string) => boolean): string {
  if (fits(text)) return text;
  let kept = '';
  for (const grapheme of graphemesOf(text)) {
    if (!fits(`${kept}${grapheme}…`)) break;
    kept += grapheme;
  }
  return `${kept.trimEnd()}…`;
}
