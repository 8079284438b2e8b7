import { LANGUAGES, type Language, NEWEST_RULES, type Rules } from '@golare/game';
import { en } from './en/index.ts';
import { type Pack, sv } from './sv/index.ts';

export type { Pack };

type Packs = Readonly<Record<Language, Pack>>;

const MAKERS: Readonly<Record<Language, (rules: Rules) => Pack>> = { sv, en };
const byRules = new WeakMap<Rules, Packs>();

/** Every language's texts, with the numbers of one edition of the rules. They are made once. */
export function packsFor(rules: Rules): Packs {
  const known = byRules.get(rules);
  if (known) return known;
  const entries = LANGUAGES.map((language) => [language, MAKERS[language](rules)]);
  const packs = Object.fromEntries(entries) as Packs;
  byRules.set(rules, packs);
  return packs;
}

/** The texts for replies that are about no one game. */
export const PACKS: Packs = packsFor(NEWEST_RULES);
