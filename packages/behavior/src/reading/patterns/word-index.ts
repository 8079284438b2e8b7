import { listed, unaccented } from '../spelling.ts';

export interface Phrase {
  label: string;
  /** The words after the first, without accents. */
  rest: string[];
}

/** Named lists of words, `stems*`, `*endings` and phrases, filed so that a word finds its lists. */
export interface WordIndex {
  /** Whether the word is listed whole, or starts a phrase. */
  knows(word: string): boolean;
  /** The lists that hold the word: as a whole first, and then by its longest stem or ending. */
  labelsOf(word: string): string[];
  /** The phrases that start with it, the longest first. */
  phrasesOf(word: string): Phrase[];
}

/** A shorter stem or ending would fit too many words. A digit may stand for every number. */
const MIN_STEM = 3;
const DIGIT = /^\d$/;

/** Accents may be missing but never wrong: "ratta" can be "råtta", and "rätta" cannot. */
export const spellingsOf = (word: string): string[] => [...new Set([word, unaccented(word)])];

function fileUnder<Value>(index: Map<string, Value[]>, word: string, value: Value): void {
  for (const key of spellingsOf(word)) index.set(key, (index.get(key) ?? []).concat([value]));
}

function stemOf(entry: string, list: string): string {
  const stem = entry.replace('*', '');
  if (stem.length >= MIN_STEM || DIGIT.test(stem)) return stem;
  throw new Error(`Fix "${entry}" in the class ${list}: a stem needs ${MIN_STEM} letters.`);
}

/** `respell` gives a listed word as the standard words that a line's word would become. */
export function indexWords(
  lists: Record<string, string[]>,
  respell: (word: string) => string[] = (word) => [word],
): WordIndex {
  const words = new Map<string, string[]>();
  const stems = new Map<string, string[]>();
  const endings = new Map<string, string[]>();
  const phrases = new Map<string, Phrase[]>();
  for (const [name, lines] of Object.entries(lists)) {
    const label = `<${name}>`;
    for (const entry of listed(...lines)) {
      const [first = '', ...rest] = entry.split(' ').flatMap(respell);
      if (rest.length > 0) fileUnder(phrases, first, { label, rest: rest.map(unaccented) });
      else if (first.endsWith('*')) fileUnder(stems, stemOf(first, name), label);
      else if (first.startsWith('*')) fileUnder(endings, stemOf(first, name), label);
      else fileUnder(words, first, label);
    }
  }
  return {
    knows: (word) => words.has(word) || phrases.has(word),
    labelsOf(word: string): string[] {
      const labels = [...(words.get(word) ?? [])];
      for (let length = word.length; length > 0; length--) {
        labels.push(...(stems.get(word.slice(0, length)) ?? []));
        labels.push(...(endings.get(word.slice(-length)) ?? []));
      }
      return [...new Set(labels)];
    },
    phrasesOf: (word) =>
      (phrases.get(word) ?? []).toSorted((a, b) => b.rest.length - a.rest.length),
  };
}
