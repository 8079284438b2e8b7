import { type Aliases, aliasesOf, likenessOf, plainTokens } from './reading/names/aliases.ts';
import { WORD_LISTS } from './reading/names/word-lists.ts';
import type { Language, RosterEntry } from './shapes.ts';

export const MAX_NICKNAMES = 3;
export const MIN_NICKNAME_LENGTH = 2;
export const MAX_NICKNAME_LENGTH = 20;

export type NicknameRefusal =
  | { code: 'too_short' | 'too_long' | 'not_a_name' | 'game_word' | 'ordinary_word' }
  /** `by` is the id of the player whose name or nickname it is. */
  | { code: 'taken'; by: string };

/** Why a list of nicknames is refused. `holder` is a name, and empty unless one is taken. */
export type NicknameListRefusal =
  { code: 'too_many' } | { code: NicknameRefusal['code']; nickname: string; holder: string };

export interface NicknameRequest {
  nickname: string;
  /** The id of the player who wants it. */
  owner: string;
  roster: readonly RosterEntry[];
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
  const players = request.roster.map(aliasesOf);
  // Of two Alexanders, either may be the one who is called Alex.
  const suitsOwner = players.some(
    (player) => player.id === request.owner && likenessOf(plain, player) === 'common',
  );
  const holder = players.find(
    (player) =>
      player.id !== request.owner &&
      (isGivenName(plain, player) || (!suitsOwner && player.common.has(plain))),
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

/** Takes a typed list apart at its commas and line breaks, and leaves out repeats. */
export function splitNicknames(typed: string): string[] {
  const names = typed.split(/[,;\n]/).map((name) => name.normalize().trim().replace(/\s+/g, ' '));
  const keys = names.map((name) => name.toLowerCase());
  return names.filter((name, at) => name !== '' && keys.indexOf(name.toLowerCase()) === at);
}

/** Gives the first reason why a player may not have these nicknames, or null if they may. */
export function checkNicknames(
  nicknames: readonly string[],
  table: Omit<NicknameRequest, 'nickname'>,
): NicknameListRefusal | null {
  if (nicknames.length > MAX_NICKNAMES) return { code: 'too_many' };
  for (const nickname of nicknames) {
    const refusal = checkNickname({ ...table, nickname });
    if (!refusal) continue;
    const holder = table.roster.find(({ id }) => 'by' in refusal && id === refusal.by);
    return { code: refusal.code, nickname, holder: holder?.name ?? '' };
  }
  return null;
}

/** Drops each told nickname that is the real name of someone who has sat down since. */
export function withoutTakenNicknames(roster: readonly RosterEntry[]): RosterEntry[] {
  const isNameOf = (nickname: string, person: RosterEntry): boolean =>
    isGivenName(plainTokens(nickname).join(' '), aliasesOf({ ...person, nicknames: [] }));
  return roster.map((person) => ({
    ...person,
    nicknames: person.nicknames?.filter(
      (nickname) => !roster.some((other) => other !== person && isNameOf(nickname, other)),
    ),
  }));
}

function isGivenName(plain: string, { given }: Aliases): boolean {
  return given.some((name) => name.join(' ') === plain);
}
