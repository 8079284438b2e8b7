import { listed, squeezed, unaccented } from '../spelling.ts';

/** The parts of a language's `patterns.json` that speak of single words. */
export interface VocabularyFile {
  /** A standard spelling, of one word or more, and the ways that chat writes it. */
  spellings: Record<string, string>;
  /** Beginnings that only make a word stronger, as in "jätteskum". */
  intensifiers: string;
  /** Named lists of words, `stems*` and phrases. */
  terms: Record<string, string[]>;
}

/** What a pattern can call one word. */
export interface Entry {
  word: string;
  /** The word itself, and the `<terms>` that it belongs to. */
  labels: readonly string[];
  /** The terms' phrases that start with it. */
  phrases: readonly Phrase[];
}

export interface Phrase {
  label: string;
  /** The words after the first, without accents. */
  rest: string[];
}

/** Gives the entries for a token's text: one, or more for a contraction such as "im". */
export type Vocabulary = (text: string) => readonly Entry[];

const MAX_REMEMBERED_WORDS = 20_000;

/** Accents may be missing but never wrong: "ratta" can be "råtta", and "rätta" cannot. */
export const spellingsOf = (word: string): string[] => [...new Set([word, unaccented(word)])];

function fileUnder<Value>(index: Map<string, Value[]>, word: string, value: Value): void {
  for (const key of spellingsOf(word)) index.set(key, [...(index.get(key) ?? []), value]);
}

/** `literals` are the words that patterns name outright. */
export function compileVocabulary(file: VocabularyFile, literals: ReadonlySet<string>): Vocabulary {
  const terms = new Map<string, string[]>();
  const stems = new Map<string, string[]>();
  const phrases = new Map<string, Phrase[]>();
  for (const [name, lines] of Object.entries(file.terms)) {
    const label = `<${name}>`;
    for (const [first = '', ...rest] of listed(...lines).map((entry) => entry.split(' '))) {
      if (rest.length > 0) fileUnder(phrases, first, { label, rest: rest.map(unaccented) });
      else if (first.endsWith('*')) fileUnder(stems, first.slice(0, -1), label);
      else fileUnder(terms, first, label);
    }
  }
  const standard = new Map<string, string[]>();
  for (const [spelling, variants] of Object.entries(file.spellings)) {
    for (const variant of listed(variants).flatMap(spellingsOf)) {
      standard.set(variant, spelling.split(' '));
    }
  }
  const intensifiers = listed(file.intensifiers).flatMap(spellingsOf);
  const isKnown = (word: string): boolean =>
    terms.has(word) || literals.has(word) || phrases.has(word) || standard.has(word);

  /** The known word behind "skuuum" or "jätteskum". */
  function plainest(text: string): string {
    const forms = [text, text.replace(/(.)\1{2,}/gu, '$1$1'), text.replace(/(.)\1{2,}/gu, '$1')];
    if (/(.)\1(\1|$)/u.test(text)) forms.push(squeezed(text));
    const prefix = intensifiers.find((start) => text.startsWith(start));
    if (prefix && text.length > prefix.length + 2) forms.push(text.slice(prefix.length));
    return forms.find(isKnown) ?? text;
  }

  function entryOf(word: string): Entry {
    const labels = [word, ...(terms.get(word) ?? [])];
    for (let end = 1; end <= word.length; end++)
      labels.push(...(stems.get(word.slice(0, end)) ?? []));
    return {
      word: unaccented(word),
      labels: [...new Set(labels)],
      phrases: phrases.get(word) ?? [],
    };
  }

  const remembered = new Map<string, Entry[]>();
  return (text) => {
    const known = remembered.get(text);
    if (known) return known;
    const word = plainest(text);
    const entries = (standard.get(word) ?? [word]).map(entryOf);
    if (remembered.size >= MAX_REMEMBERED_WORDS) remembered.clear();
    remembered.set(text, entries);
    return entries;
  };
}
