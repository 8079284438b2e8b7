import type { ChatLine, Person } from '../shapes.ts';
import type { Lexicon } from './lexicon.ts';
import { squeezed } from './spelling.ts';
import { type Token, tokenize } from './tokens.ts';

export interface NameMatch {
  /** Null when the name fits several players, or is a tag of someone outside the game. */
  id: string | null;
  /** How many tokens the name takes. */
  length: number;
}

export type NameFinder = (
  tokens: readonly Token[],
  index: number,
  line: ChatLine,
) => NameMatch | null;

interface Alias {
  id: string;
  parts: string[];
  /** "Hans" is a name, "hans" is not. */
  needsCapital: boolean;
}

/** A player answers to their whole name, their first name and their username. */
function aliasesOf({ id, name, username }: Person, lexicon: Lexicon): Alias[] {
  const whole = tokenize(name);
  const first = whole.filter(({ kind }) => kind === 'word' || kind === 'tag').slice(0, 1);
  const handle = tokenize(username ?? '');
  return [whole, first, handle].flatMap((tokens) => {
    const [head] = tokens;
    const parts = tokens.map(({ plain }) => plain);
    if (!head || parts.join('').length < 2) return [];
    return [{ id, parts, needsCapital: parts.length === 1 && lexicon.isOrdinaryWord(head) }];
  });
}

/** 2 for the name itself, 1 for its possessive or a stretched form, 0 for another word. */
function likeness(part: string, token: Token | undefined): number {
  if (!token) return 0;
  if (token.plain === part) return 2;
  if (token.plain === `${part}s`) return 1;
  return token.stretched && squeezed(token.plain) === squeezed(part) ? 1 : 0;
}

function strengthOf(alias: Alias, tokens: readonly Token[], index: number): number {
  const head = tokens[index];
  if (alias.needsCapital && head?.kind === 'word' && !/^\p{Lu}/u.test(head.raw)) return 0;
  let strength = 0;
  for (const [offset, part] of alias.parts.entries()) {
    const like = likeness(part, tokens[index + offset]);
    if (like === 0) return 0;
    strength += like;
  }
  return strength;
}

/** Of two Saras, the one who is not speaking, or whom the line tags or answers. Never a guess. */
function singleOut(ids: string[], { from, replyTo, mentions = [] }: ChatLine): string | null {
  const others = ids.filter((id) => id !== from);
  if (others.length <= 1) return others[0] ?? from;
  const addressed = others.filter((id) => id === replyTo || mentions.includes(id));
  return addressed.length === 1 ? (addressed[0] ?? null) : null;
}

const shelfOf = (plain: string): string => squeezed(plain).slice(0, 2);

export function createNameFinder(roster: readonly Person[], lexicon: Lexicon): NameFinder {
  const byUsername = new Map<string, string>();
  const shelves = new Map<string, Alias[]>();
  for (const person of roster) {
    if (person.username) byUsername.set(person.username.replace(/^@/, '').toLowerCase(), person.id);
    for (const alias of aliasesOf(person, lexicon)) {
      const key = shelfOf(alias.parts[0] ?? '');
      shelves.set(key, [...(shelves.get(key) ?? []), alias]);
    }
  }

  return (tokens, index, line) => {
    const token = tokens[index];
    if (!token) return null;
    const owner = token.kind === 'tag' ? byUsername.get(token.text) : undefined;
    if (owner !== undefined) return { id: owner, length: 1 };
    let best: Alias[] = [];
    let bestStrength = 1;
    for (const alias of shelves.get(shelfOf(token.plain)) ?? []) {
      const strength = strengthOf(alias, tokens, index);
      if (strength > bestStrength) [best, bestStrength] = [[alias], strength];
      else if (strength === bestStrength) best.push(alias);
    }
    if (!best[0]) return token.kind === 'tag' ? { id: null, length: 1 } : null;
    const ids = [...new Set(best.map(({ id }) => id))];
    return { id: singleOut(ids, line), length: best[0].parts.length };
  };
}
