import type { RosterEntry } from '../../shapes.ts';
import { tokenize } from '../tokens.ts';
import { commonNicknames, type Gender, isFullName, usualGender } from './common-names.ts';
import { isShortFor, isSlipOf, soundOf } from './likeness.ts';

/** Everything that one player answers to, without accents and in lower case. */
export interface Aliases {
  id: string;
  /** The whole name, the first name, the username and told nicknames, each as its tokens. */
  given: string[][];
  /** Common nicknames, and the later parts of the name. */
  common: Set<string>;
  /** "am" for Anna Maria. It counts only in capitals. */
  initials: string | undefined;
  first: string;
  firstSound: string;
  gender: Gender | undefined;
}

/** How a word that is none of a player's given names may still mean them, from best to worst. */
type Likeness = 'common' | 'short' | 'slip';

/** "HampusK", "Tobias2" and "Kim_91" are Hampus, Tobias and Kim. */
const NAME_PART = /\p{Lu}?\p{Ll}{2,}|\p{Lu}{3,}/gu;

export const plainTokens = (text: string): string[] => tokenize(text).map(({ plain }) => plain);

export function aliasesOf({ id, name, username, nicknames = [] }: RosterEntry): Aliases {
  const words = tokenize(name).filter(({ kind }) => kind === 'word' || kind === 'tag');
  const parts = (name.normalize().match(NAME_PART) ?? []).flatMap(plainTokens);
  const first = parts[0] ?? '';
  const given = [name, words[0]?.raw ?? '', username ?? '', ...nicknames].map(plainTokens);
  return {
    id,
    given: given.filter((tokens) => tokens.join('').length >= 2),
    common: new Set([...parts, parts.join(''), ...commonNicknames(first)]),
    initials: parts.length > 1 ? parts.map((part) => part[0]).join('') : undefined,
    first,
    firstSound: soundOf(first),
    gender: usualGender(first),
  };
}

/** How an unaccented word resembles the player's name, if it does. */
export function likenessOf(plain: string, aliases: Aliases): Likeness | undefined {
  const { common, first, firstSound } = aliases;
  if (common.has(plain)) return 'common';
  const sound = soundOf(plain);
  if (sound[0] !== firstSound[0] && !common.has(sound)) return undefined;
  if (sound === firstSound || (sound.length > 3 && common.has(sound))) return 'short';
  if (isFullName(plain)) return undefined;
  if (isShortFor(plain, firstSound)) return 'short';
  return isSlipOf(plain, first) ? 'slip' : undefined;
}
