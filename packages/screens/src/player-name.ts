import { nameHtml } from './html.ts';
import { PACKS } from './languages/packs.ts';

/** What boards use to end a sentence, part a list or mark a seat. */
const BOARD_SIGNS = /[!?:;,"”“✅🤖]|\. |\(.*\)/u;

/** The words that make a name a claim: every role, side and choice, in every language. */
const GAME_WORDS = Object.values(PACKS)
  .flatMap(({ words }) => [words.roles, words.sides, words.choices].flatMap(Object.values))
  .map((word: string) => wordsOf(word));

function wordsOf(text: string): string {
  const plain = text.normalize('NFKD').replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '');
  return ` ${plain
    .toLowerCase()
    .replace(/[^\p{L}]+/gu, ' ')
    .trim()} `;
}

/**
 * A player's name as it is shown. One that could be read as part of the text around it, such as
 * `Sara är Golare!` or `Ali, Kim`, is put in quotation marks that it cannot close.
 */
export function playerName(label: string): string {
  const words = wordsOf(label);
  const misleads =
    BOARD_SIGNS.test(label.normalize('NFKC')) || GAME_WORDS.some((word) => words.includes(word));
  return misleads ? quotedName(label) : label;
}

export function quotedName(label: string): string {
  return `”${label.replace(/["”“]/g, '’')}”`;
}

export function playerNameHtml(label: string): string {
  return nameHtml(playerName(label));
}
