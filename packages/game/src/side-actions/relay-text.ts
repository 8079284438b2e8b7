import topLevelDomains from 'tlds' with { type: 'json' };
import type { Refusal } from '../model/decision.ts';
import { folded, graphemesOf, visibleText } from '../visible-text.ts';

/** One grapheme can be any length, so the units are capped too, with room for long emoji. */
const UNITS_PER_GRAPHEME = 8;
/** How much of a refused word is quoted back. */
const LONGEST_PART = 40;

const ADDRESS = /[a-z]:\/\/|\bwww\.|\b\d{1,3}(?:\.\d{1,3}){3}\b/;
/** Telegram links a dotted word only if it ends in a real domain, so "t.ex." is not one. */
const DOTTED_ENDING = /(?<=[\p{L}\p{N}][.。])\p{L}{2,}/gu;
const MENTION = /(?<![\p{L}\p{N}])@(\w{3,})/gu;
const COMMAND = /(?<![\p{L}\p{N}/])\/\w/u;
const DOMAINS: ReadonlySet<string> = new Set(topLevelDomains);

/** Why a text may not be relayed. An @name counts as a link unless it is one of `usernames`. */
export function relayTextRefusal(
  rawText: string,
  usernames: readonly string[],
  maxLength: number,
): Refusal | null {
  const text = visibleText(rawText);
  if (text === '') return { code: 'text_empty' };
  if (text.length > maxLength * UNITS_PER_GRAPHEME || graphemesOf(text).length > maxLength) {
    return { code: 'text_too_long', limit: maxLength };
  }
  const known = usernames.map(folded);
  for (const word of text.split(' ')) {
    if (hasLink(folded(word), known)) return { code: 'text_has_link', part: shortened(word) };
    if (COMMAND.test(folded(word))) return { code: 'text_has_command', part: shortened(word) };
  }
  return null;
}

function shortened(word: string): string {
  const graphemes = graphemesOf(word);
  return graphemes.length > LONGEST_PART ? `${graphemes.slice(0, LONGEST_PART).join('')}…` : word;
}

/** Whether Telegram would turn some of this lower-case text into a link to the web. */
export function hasWebAddress(text: string): boolean {
  return (
    ADDRESS.test(text) || [...text.matchAll(DOTTED_ENDING)].some(([ending]) => DOMAINS.has(ending))
  );
}

function hasLink(text: string, usernames: readonly string[]): boolean {
  return (
    hasWebAddress(text) ||
    [...text.matchAll(MENTION)].some(([, name = '']) => !usernames.includes(name))
  );
}
