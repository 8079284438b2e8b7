import { isStretched, unaccented } from './spelling.ts';

export interface Token {
  kind: 'word' | 'tag' | 'emoji' | 'mark';
  /** As it was typed. */
  raw: string;
  /** In lower case, without a tag's @ or an apostrophe. */
  text: string;
  /** The text without accents. */
  plain: string;
  stretched: boolean;
}

const LINK = /\b(?:https?:\/\/|www\.)\S+/giu;
// Joiners, skin tones and gender signs vary an emoji without changing what it says.
const INVISIBLE = /\u200D[♀♂]|[\p{Default_Ignorable_Code_Point}\p{Emoji_Modifier}]/gu;
const TOKEN = /@?[\p{L}\p{N}_][\p{L}\p{M}\p{N}_]*(?:['’]\p{L}+|:s\b)?|\S|\n/gu;
const WORD = /^@?[\p{L}\p{N}_]/u;
const EMOJI = /\p{Extended_Pictographic}/u;
const APOSTROPHE = /['’:]/;

function wordToken(raw: string): Token {
  const tagged = raw.startsWith('@');
  const text = (tagged ? raw.slice(1) : raw).toLowerCase().replace(APOSTROPHE, '');
  const kind = tagged ? 'tag' : 'word';
  return { kind, raw, text, plain: unaccented(text), stretched: isStretched(text) };
}

/** Splits chat text, a name or a lexicon entry: all three must be cut alike to be compared. */
export function tokenize(text: string): Token[] {
  const visible = text.normalize('NFKC').replace(INVISIBLE, '').replace(LINK, ' ');
  const tokens: Token[] = [];
  for (const raw of visible.match(TOKEN) ?? []) {
    if (WORD.test(raw)) tokens.push(wordToken(raw));
    else
      tokens.push({
        kind: EMOJI.test(raw) ? 'emoji' : 'mark',
        raw,
        text: raw,
        plain: raw,
        stretched: false,
      });
  }
  return tokens;
}

export const QUOTES: ReadonlySet<string> = new Set('"“”„«»');

/** A lone quotation mark is an inch or a typo, and must not swallow the rest of the line. */
export function hasQuotation(tokens: readonly Token[]): boolean {
  return tokens.filter(({ kind, text }) => kind === 'mark' && QUOTES.has(text)).length >= 2;
}
