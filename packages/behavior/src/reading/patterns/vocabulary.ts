import { listed, squeezed, unaccented } from '../spelling.ts';
import { indexWords, type Phrase, spellingsOf } from './word-index.ts';

/** The parts of a language's files that speak of single words. */
export interface VocabularyFile {
  /** A standard spelling, of one word or more, and the ways that chat writes it. */
  spellings: Record<string, string>;
  /** Beginnings that only make a word stronger, as in "jätteskum". */
  intensifiers: string;
  /** The lists that patterns name. */
  terms: Record<string, string[]>;
  /** The broader lists that the weights know. */
  classes: Record<string, string[]>;
}

/** What the weights know of one word. */
export interface Sense {
  /** Enough of the word to join its inflections. */
  stem: string;
  wordClass: string | undefined;
  /** The classes' phrases that start with it. */
  idioms: readonly Phrase[];
  /** The `<terms>` that it belongs to. */
  terms: readonly string[];
}

/** What a pattern can call one word. */
export interface Entry {
  word: string;
  /** The word itself, and the `<terms>` that it belongs to. */
  labels: readonly string[];
  /** The terms' phrases that start with it. */
  phrases: readonly Phrase[];
  sense: Sense | undefined;
}

/** Gives the entries for a token's text: one, or more for a contraction such as "im". */
export type Vocabulary = (text: string) => readonly Entry[];

const MAX_REMEMBERED_WORDS = 20_000;
const STEM_LENGTH = 6;

/** `literals` are the words that patterns name outright. */
export function compileVocabulary(file: VocabularyFile, literals: ReadonlySet<string>): Vocabulary {
  const standard = new Map<string, string[]>();
  for (const [spelling, variants] of Object.entries(file.spellings)) {
    for (const variant of listed(variants).flatMap(spellingsOf)) {
      standard.set(variant, spelling.split(' '));
    }
  }
  const respell = (word: string): string[] => standard.get(word) ?? [word];
  const terms = indexWords(file.terms);
  const classes = indexWords(file.classes, respell);
  const intensifiers = listed(file.intensifiers).flatMap(spellingsOf);
  const isKnown = (word: string): boolean =>
    terms.knows(word) || literals.has(word) || standard.has(word) || classes.knows(word);

  /** The known word behind "skuuum" or "jätteskum". */
  function plainest(text: string): string {
    const forms = [text, text.replace(/(.)\1{2,}/gu, '$1$1'), text.replace(/(.)\1{2,}/gu, '$1')];
    if (/(.)\1(\1|$)/u.test(text)) forms.push(squeezed(text));
    const prefix = intensifiers.find((start) => text.startsWith(start));
    if (prefix && text.length > prefix.length + 2) forms.push(text.slice(prefix.length));
    return forms.find(isKnown) ?? text;
  }

  function entryOf(word: string): Entry {
    const plain = unaccented(word);
    const labels = terms.labelsOf(word);
    const sense = {
      stem: squeezed(plain).slice(0, STEM_LENGTH),
      wordClass: classes.labelsOf(word)[0],
      idioms: classes.phrasesOf(word),
      terms: labels,
    };
    return { word: plain, labels: [word, ...labels], phrases: terms.phrasesOf(word), sense };
  }

  const remembered = new Map<string, Entry[]>();
  return (text) => {
    const known = remembered.get(text);
    if (known) return known;
    const entries = respell(plainest(text)).map(entryOf);
    if (remembered.size >= MAX_REMEMBERED_WORDS) remembered.clear();
    remembered.set(text, entries);
    return entries;
  };
}
