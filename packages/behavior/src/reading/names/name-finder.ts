import type { ChatLine, RosterEntry } from '../../shapes.ts';
import { squeezed } from '../spelling.ts';
import type { Token } from '../tokens.ts';
import { type Aliases, aliasesOf, likenessOf } from './aliases.ts';
import type { Gender } from './common-names.ts';
import type { WordLists } from './word-lists.ts';

export interface NameMatch {
  /** Null when the name fits several players, or is a tag of someone outside the game. */
  id: string | null;
  /** How many tokens the name takes. */
  length: number;
  possessive: boolean;
}

export interface NameFinder {
  /** The name that starts at each token, if any. */
  find(tokens: readonly Token[], line: ChatLine): (NameMatch | undefined)[];
  genderOf(id: string): Gender | undefined;
}

/** One way in which a word may start a player's name. */
interface Candidate {
  id: string;
  /** The tokens that must follow it. */
  rest: string[];
  possessive: boolean;
  /** A given name beats a nickname, and a nickname beats a slip. */
  strength: number;
  /** What the word must look like, where it could be an ordinary one. */
  needs: 'nothing' | 'name_like' | 'inner_capital' | 'capitals';
}

const STRENGTHS = { given: 6, common: 4, short: 4, slip: 2 };
const MAX_REMEMBERED_WORDS = 20_000;
const CAPITAL = /^\p{Lu}/u;
const SHORTEST_GUESS = 4;

function candidatesOf(word: string, player: Aliases, isOrdinary: boolean): Candidate[] {
  const { id, given, initials } = player;
  const plainly = isOrdinary ? 'name_like' : 'nothing';
  const found: Candidate[] = given
    .filter(([head]) => head === word)
    .map(([, ...rest]) => ({
      id,
      rest,
      possessive: false,
      strength: STRENGTHS.given * (rest.length + 1),
      needs: rest.length > 0 ? 'nothing' : plainly,
    }));
  const guess = { id, rest: [], possessive: false };
  if (word === initials) found.push({ ...guess, strength: STRENGTHS.short, needs: 'capitals' });
  const likeness = likenessOf(word, player);
  if (likeness === 'common') found.push({ ...guess, strength: STRENGTHS.common, needs: plainly });
  else if (likeness && !(isOrdinary && likeness === 'slip')) {
    const unlessShort = word.length < SHORTEST_GUESS ? 'name_like' : 'nothing';
    const needs = isOrdinary ? 'inner_capital' : unlessShort;
    found.push({ ...guess, strength: STRENGTHS[likeness], needs });
  }
  return found;
}

/** The word as it stands, without a possessive s, and with its stretched letters let go. */
function formsOf({ plain, stretched }: Token): { word: string; possessive: boolean }[] {
  const forms = [{ word: plain, possessive: false }];
  if (plain.endsWith('s')) forms.push({ word: plain.slice(0, -1), possessive: true });
  if (stretched) {
    for (const word of [squeezed(plain), plain.replace(/(.)\1{2,}|(.)\2$/g, '$1$2')]) {
      forms.push({ word, possessive: false });
    }
  }
  return forms;
}

/** Of two Saras, the one who is not speaking, or whom the line tags or answers. Never a guess. */
function singleOut(best: Candidate[], { from, replyTo, mentions = [] }: ChatLine): string | null {
  const ids = [...new Set(best.map(({ id }) => id))];
  const isGiven = best.every(({ strength }) => strength > STRENGTHS.common);
  const others = ids.filter((id) => id !== from || !isGiven);
  if (others.length <= 1) return others[0] ?? from;
  const addressed = others.filter((id) => id === replyTo || mentions.includes(id));
  return addressed.length === 1 ? (addressed[0] ?? null) : null;
}

export function createNameFinder(roster: readonly RosterEntry[], words: WordLists): NameFinder {
  const players = roster.map(aliasesOf);
  const genders = new Map(players.map(({ id, gender }) => [id, gender]));
  const byUsername = new Map(
    roster.map(({ id, username }) => [username?.replace(/^@/, '').toLowerCase(), id]),
  );
  const remembered = new Map<string, Candidate[]>();

  function candidatesFor(token: Token): Candidate[] {
    const known = remembered.get(token.text);
    if (known) return known;
    const found = formsOf(token).flatMap(({ word, possessive }, at) => {
      const isOrdinary = words.ordinary.has(token.text) || words.ordinary.has(word);
      return players
        .flatMap((player) => candidatesOf(word, player, isOrdinary))
        .map((each) => ({ ...each, possessive, strength: each.strength - Math.sign(at) }));
    });
    if (remembered.size >= MAX_REMEMBERED_WORDS) remembered.clear();
    remembered.set(token.text, found);
    return found;
  }

  function looksRight({ needs }: Candidate, tokens: readonly Token[], index: number): boolean {
    const { raw = '', kind } = tokens[index] ?? {};
    if (needs === 'nothing' || kind !== 'word') return true;
    if (needs === 'capitals') return raw.slice(0, 2) === raw.slice(0, 2).toUpperCase();
    if (needs === 'name_like') {
      return CAPITAL.test(raw) || words.afterName.has(tokens[index + 1]?.text ?? '');
    }
    return CAPITAL.test(raw) && raw !== raw.toUpperCase() && tokens[index - 1]?.kind === 'word';
  }

  function nameAt(tokens: readonly Token[], index: number, line: ChatLine): NameMatch | undefined {
    const token = tokens[index] as Token;
    const owner = token.kind === 'tag' ? byUsername.get(token.text) : undefined;
    if (owner !== undefined) return { id: owner, length: 1, possessive: false };
    let best: Candidate[] = [];
    for (const candidate of candidatesFor(token)) {
      const { rest, strength } = candidate;
      const isWhole = rest.every((part, at) =>
        [part, `${part}s`].includes(tokens[index + 1 + at]?.plain ?? ''),
      );
      if (!isWhole || !looksRight(candidate, tokens, index)) continue;
      if (strength > (best[0]?.strength ?? 0)) best = [candidate];
      else if (strength === best[0]?.strength) best.push(candidate);
    }
    if (!best[0])
      return token.kind === 'tag' ? { id: null, length: 1, possessive: false } : undefined;
    const { rest, possessive } = best[0];
    return {
      id: singleOut(best, line),
      length: rest.length + 1,
      possessive: rest.length > 0 ? tokens[index + rest.length]?.plain !== rest.at(-1) : possessive,
    };
  }

  return {
    find: (tokens, line) => tokens.map((_, index) => nameAt(tokens, index, line)),
    genderOf: (id) => genders.get(id),
  };
}
