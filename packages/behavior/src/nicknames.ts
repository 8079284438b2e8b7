import { type Aliases, aliasesOf, likenessOf, plainTokens } from './reading/names/aliases.ts';
import { WORD_LISTS } from './reading/names/word-lists.ts';
import type { Language, Person } from './shapes.ts';

export const MIN_NICKNAME_LENGTH = 2;
export const MAX_NICKNAME_LENGTH = 20;

export type NicknameRefusal =
  | { code: 'too_short' | 'too_long' | 'not_a_name' | 'game_word' | 'ordinary_word' }
  /** `by` is the id of the player whose name or nickname it is. */
  | { code: 'taken'; by: string };

export interface NicknameRequest {
  nickname: string;
  /** The id of the player who wants it. */
  owner: string;
  roster: readonly Person[];
  language: Language;
}

/** One or two words that each start with a letter. */
const NAME_SHAPE = /^\p{L}[\p{L}\p{M}\p{N}_'’]*(?:[ -]\p{L}[\p{L}\p{M}\p{N}_'’]*)?$/u;

/** Says why a player may not be called so, or gives null if they may. It loads no weights. */
export function checkNickname(request: NicknameRequest): NicknameRefusal | null {
  const nickname = request.nickname.normalize().trim();
  const { length } = [...nickname];
  if (length < MIN_NICKNAME_LENGTH) return { code: 'too_short' };
  if (length > MAX_NICKNAME_LENGTH) return { code: 'too_long' };
  if (!NAME_SHAPE.test(nickname)) return { code: 'not_a_name' };

  const words = plainTokens(nickname);
  const plain = words.join(' ');
  const isGiven = ({ given }: Aliases): boolean => given.some((name) => name.join(' ') === plain);
  const players = request.roster.map(aliasesOf);
  // Of two Alexanders, either may be the one who is called Alex.
  const suitsOwner = players.some(
    (player) => player.id === request.owner && likenessOf(plain, player) === 'common',
  );
  const holder = players.find(
    (player) =>
      player.id !== request.owner && (isGiven(player) || (!suitsOwner && player.common.has(plain))),
  );
  if (holder) return { code: 'taken', by: holder.id };

  // Players mix the languages, so the game's words in any of them are kept free.
  const isGameWord = (word: string): boolean =>
    Object.values(WORD_LISTS).some(({ game }) => game.has(word));
  if ([plain, ...words].some(isGameWord)) return { code: 'game_word' };
  const { ordinary } = WORD_LISTS[request.language];
  return !suitsOwner && words.every((word) => ordinary.has(word))
    ? { code: 'ordinary_word' }
    : null;
}
