import type { Tone } from '../shapes.ts';
import { listed, squeezed, unaccented } from './spelling.ts';
import { type Token, tokenize } from './tokens.ts';

/** The score that each marked tone must pass. Raising one trades misses for fewer false alarms. */
export type Thresholds = {
  /** The weight of hints at which a line that fits no pattern accuses a player. */
  insinuation: number;
} & Readonly<Record<Exclude<Tone, 'neutral'>, number>>;

/** A language's `lexicon.json`. Every string is a list of entries with commas between. */
export interface LexiconFile {
  thresholds: Thresholds;
  /** A standard spelling, and the ways that chat writes it. */
  spellings: Record<string, string>;
  /** Words, `stems*` and phrases, by what they mean. */
  classes: Record<string, string[]>;
}

export interface Lexicon {
  /** The token in standard spelling. */
  respell(token: Token): Token;
  /** The longest entry that starts at `index`. */
  entryAt(tokens: readonly Token[], index: number): Entry | undefined;
}

interface Pattern {
  text: string;
  plain: string;
  isStem: boolean;
}

interface Entry {
  wordClass: string;
  patterns: Pattern[];
}

/** Stems are filed under their first letters, so none may be shorter. */
const MIN_STEM = 3;

function parseEntry(wordClass: string, entry: string): Entry {
  const patterns = entry.split(/\s+/).map((word) => {
    const text = tokenize(word)[0]?.text ?? '';
    const isStem = word.endsWith('*');
    if (text.length < (isStem ? MIN_STEM : 1)) {
      throw new Error(
        `Fix "${entry}" in the class ${wordClass}: a stem needs ${MIN_STEM} letters.`,
      );
    }
    return { text, plain: unaccented(text), isStem };
  });
  return { wordClass, patterns };
}

/** Accents may be missing but never wrong: "ratta" can be "råtta", and "rätta" cannot. */
function fits(pattern: Pattern, token: Token | undefined): boolean {
  if (!token) return false;
  const wanted = token.text === token.plain ? pattern.plain : pattern.text;
  if (pattern.isStem ? token.text.startsWith(wanted) : token.text === wanted) return true;
  if (!token.stretched) return false;
  const [short, wantedShort] = [squeezed(token.text), squeezed(wanted)];
  return pattern.isStem ? short.startsWith(wantedShort) : short === wantedShort;
}

/** Phrases before words, words before stems, long stems before short, "svar" before "svär". */
function bySpecificity({ patterns: a }: Entry, { patterns: b }: Entry): number {
  const rank = ([first]: Pattern[]): number =>
    first?.isStem ? first.text.length : 100 + Number(first?.text === first?.plain);
  return b.length - a.length || rank(b) - rank(a);
}

function indexEntries(classes: LexiconFile['classes']): Map<string, Entry[]> {
  const entries = Object.entries(classes)
    .flatMap(([wordClass, lines]) => listed(...lines).map((entry) => parseEntry(wordClass, entry)))
    .sort(bySpecificity);
  const shelves = new Map<string, Entry[]>();
  for (const entry of entries) {
    const plain = entry.patterns[0]?.plain ?? '';
    for (const key of new Set([plain.slice(0, MIN_STEM), squeezed(plain).slice(0, MIN_STEM)])) {
      shelves.set(key, [...(shelves.get(key) ?? []), entry]);
    }
  }
  return shelves;
}

export function compileLexicon(file: LexiconFile): Lexicon {
  const shelves = indexEntries(file.classes);
  const standard = new Map(
    Object.entries(file.spellings).flatMap(([text, variants]) =>
      listed(variants).map((variant) => [variant, { text, plain: unaccented(text) }] as const),
    ),
  );

  function entryAt(tokens: readonly Token[], index: number): Entry | undefined {
    const token = tokens[index];
    if (!token) return undefined;
    const key = (token.stretched ? squeezed(token.plain) : token.plain).slice(0, MIN_STEM);
    return shelves
      .get(key)
      ?.find(({ patterns }) => patterns.every((pattern, at) => fits(pattern, tokens[index + at])));
  }

  return {
    entryAt,
    respell(token: Token): Token {
      const spelling = standard.get(token.text);
      return spelling ? { ...token, ...spelling } : token;
    },
  };
}
