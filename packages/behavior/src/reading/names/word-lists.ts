import en from '../../../languages/en/words.json' with { type: 'json' };
import sv from '../../../languages/sv/words.json' with { type: 'json' };
import type { Language } from '../../shapes.ts';
import { listed, unaccented } from '../spelling.ts';

/** The words of a language that must not be mistaken for names. */
export interface WordLists {
  game: ReadonlySet<string>;
  /** This holds the game's words too. */
  ordinary: ReadonlySet<string>;
  /** Before one of these, an ordinary word that is also a player's name is the name. */
  afterName: ReadonlySet<string>;
}

const setOf = (lines: string[]): Set<string> =>
  new Set(listed(...lines).flatMap((word) => [word, unaccented(word)]));

function compile(file: Record<keyof WordLists, string[]>): WordLists {
  return {
    game: setOf(file.game),
    ordinary: setOf([...file.ordinary, ...file.game]),
    afterName: setOf(file.afterName),
  };
}

export const WORD_LISTS: Readonly<Record<Language, WordLists>> = {
  sv: compile(sv),
  en: compile(en),
};
