import { type Claim, findClaims } from './claims.ts';
import type { Lexicon } from './lexicon.ts';
import type { NamedLine } from './named-line.ts';
import { squeezed } from './spelling.ts';
import { hasQuotation, QUOTES, type Token } from './tokens.ts';
import { type Clause, PARTIES, type Party, type Word } from './words.ts';

export interface ParsedLine {
  tokens: Token[];
  words: Word[];
  clauses: Clause[];
  claims: Claim[];
}

const CLAUSE_ENDS = new Set('.,!?;:()\n');
/** Swedish negates after the verb: "ljuger inte", "golade fan inte". */
const NEGATION_REACH_BACK = 2;

const PARTY_BY_CLASS = new Map<string | undefined, Party>(PARTIES.map((party) => [party, party]));
const asParty = (wordClass: string | undefined): Party | undefined => PARTY_BY_CLASS.get(wordClass);

/**
 * A negation covers the words just before it and the rest of its clause. A new subject ends it
 * ("jag ljuger inte du ljuger"), unless it is a belief that is denied ("tror inte att du ljuger").
 */
function markNegation(words: Word[]): void {
  let negatedAt = -1;
  let aboutBelief = false;
  for (const [index, word] of words.entries()) {
    aboutBelief ||= word.wordClass === 'thinks' || word.wordClass === 'says';
    if (word.wordClass === 'not') {
      negatedAt = index;
      const before = words.slice(Math.max(0, index - NEGATION_REACH_BACK), index);
      for (const earlier of before) earlier.negated = true;
    } else if (negatedAt >= 0) {
      if (word.party && !aboutBelief && index - negatedAt > 2) negatedAt = -1;
      else word.negated = true;
    }
  }
}

function splitClauses(items: (Word | string)[]): Clause[] {
  const clauses: Clause[] = [];
  let words: Word[] = [];
  for (const item of [...items, '.']) {
    const isMark = typeof item === 'string';
    if ((isMark || item.wordClass === 'but') && words.length > 0) {
      markNegation(words);
      clauses.push({ words, question: item === '?' || words[0]?.wordClass === 'asks' });
      words = [];
    }
    if (!isMark) words.push(item);
  }
  return clauses;
}

/** Cuts a line into clauses of words that know their class, their party and their polarity. */
export function parseLine({ line, tokens, names }: NamedLine, lexicon: Lexicon): ParsedLine {
  const respelled = tokens.map(lexicon.respell);
  const mayQuote = hasQuotation(tokens);
  const items: (Word | string)[] = [];
  let quoted = false;
  let resumeAt = 0;
  let phraseEnd = 0;
  for (const [index, token] of respelled.entries()) {
    if (index < resumeAt) continue;
    const name = names[index];
    if (name || token.kind !== 'mark') {
      const named = name && (name.id === line.from ? 'me' : 'player');
      const entry = named ? undefined : lexicon.entryAt(respelled, index);
      // A phrase speaks for its words, but for its people and links: "no cap" holds no lie.
      const covered =
        index < phraseEnd && !asParty(entry?.wordClass) && entry?.wordClass !== 'links';
      const wordClass = named ?? (covered ? undefined : entry?.wordClass);
      if (entry && !covered && !asParty(wordClass)) phraseEnd = index + entry.patterns.length;
      items.push({
        form: squeezed(token.plain),
        wordClass,
        party: asParty(wordClass),
        playerId: name?.id ?? null,
        tagged: token.kind === 'tag',
        negated: false,
        quoted,
      });
      resumeAt = index + (name?.length ?? 1);
    } else if (QUOTES.has(token.text)) quoted = mayQuote && !quoted;
    else if (CLAUSE_ENDS.has(token.text)) items.push(token.text);
  }
  const clauses = splitClauses(items);
  const words = items.filter((item) => typeof item !== 'string');
  return { tokens, words, clauses, claims: findClaims(clauses) };
}
