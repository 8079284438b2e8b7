import { escapeHtml, isolate } from '@golare/screens/html';
import { NAME } from './patterns.ts';

/** Private-use characters stand for names while a text is checked. */
const FIRST_MASK = 0xe000;
const MASKS = /[\uE000-\uF8FF]/g;
const ORDINARY_NAME = /^[\p{Script=Latin} '-]+$/u;

export interface Masked {
  readonly text: string;
  /** Puts the names back into HTML made from `text`. */
  restore(html: string): string;
}

/** Hides names such as `Lisa <3` or `12:30`, which would pass for markup or a broken rule. */
export function maskOddNames(text: string, names: readonly string[]): Masked {
  const odd = names
    .filter((name) => name !== '' && !ORDINARY_NAME.test(name))
    .toSorted((a, b) => b.length - a.length);
  return {
    text: odd.reduce(
      (masked, name, index) => masked.replace(standingAlone(name), maskFor(index)),
      text.replace(MASKS, ''),
    ),
    restore: (html) =>
      html.replace(MASKS, (mask) =>
        escapeHtml(isolate(odd[mask.charCodeAt(0) - FIRST_MASK] ?? '')),
      ),
  };
}

/** Lower-case, masked `text` with `NAME` for each player that it names. */
export function markNames(text: string, names: readonly string[]): string {
  const known = new Set(names.map((name) => name.toLowerCase().split(' ')[0]));
  return text
    .replace(/@?([\p{L}\p{N}_]+)/gu, (whole, word: string) => (known.has(word) ? NAME : whole))
    .replace(MASKS, NAME);
}

/** Whether `text` holds one of the names as a word of its own, or as a possessive. */
export function namesAnyOf(text: string, names: readonly string[]): boolean {
  return names.some((name) =>
    new RegExp(`${standingAlone(name).source}s?(?!\\p{L})`, 'u').test(text),
  );
}

function maskFor(index: number): string {
  return String.fromCharCode(FIRST_MASK + index);
}

export function standingAlone(name: string): RegExp {
  const literal = name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  return new RegExp(`(?<![\\p{L}\\p{N}])${literal}(?!\\p{N})`, 'gu');
}
