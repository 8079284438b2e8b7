import type { Clause, Word } from './words.ts';

/** Something said for or against a person. */
export interface Claim {
  /** The name or pronoun that it is said of, if there is one. */
  about: Word | undefined;
  /** 1 against them, -1 for them. */
  charge: number;
  /** Only a stated claim is surely the speaker's own. */
  frame: 'stated' | 'asked' | 'if' | 'says';
}

const DAMNING = new Set(['informer', 'police', 'lies', 'suspect', 'hides', 'sabotage', 'exposed']);
const CLEARING = new Set(['loyal', 'trust', 'secures', 'agrees']);
/** These speak of their object: "jag litar på Sara" is about Sara. */
const TRANSITIVE = new Set(['trust', 'suspect', 'agrees', 'exposed']);
const OBJECT_REACH = 3;
const FILLERS = new Set(['not', 'slang', 'certain']);

/** 1 for a word that speaks against whom it is said of, -1 for one that speaks for them. */
export function chargeOf({ wordClass = '', negated, quoted }: Word): number {
  const charge = quoted ? 0 : Number(DAMNING.has(wordClass)) - Number(CLEARING.has(wordClass));
  return negated ? -charge : charge;
}

const isParty = ({ party, quoted }: Word): boolean => party !== undefined && !quoted;

export function objectOf(words: readonly Word[], index: number): Word | undefined {
  return words.slice(index + 1, index + 1 + OBJECT_REACH).find(isParty);
}

/** "Det var Ali" and "it's not me" name a culprit with no word for the crime. */
function culpritOf(words: readonly Word[]): Word | undefined {
  const [first, second, last] = words
    .filter((word) => !FILLERS.has(word.wordClass ?? ''))
    .slice(-3);
  const pair = [first?.wordClass, second?.wordClass];
  return last && isParty(last) && pair.includes('it') && pair.includes('is') ? last : undefined;
}

/** In "Ali skyller på Sara för att komma undan" it is still Ali who gets away. */
function subjectAfter(
  words: readonly Word[],
  index: number,
  subject: Word | undefined,
): Word | undefined {
  const word = words[index];
  if (!word || !isParty(word)) return subject;
  const joint = index > 0 ? words[index - 1]?.wordClass : undefined;
  const isAttached = joint === 'links' || (joint === 'and' && words[index - 2] === subject);
  return isAttached && subject?.party === 'player' && words.includes(subject) ? subject : word;
}

function claimsIn({ words, question }: Clause, inherited: Word | undefined): Claim[] {
  const claims: Claim[] = [];
  // Before any subject has come, the first one holds: "golare är du".
  let subject = words.find(isParty) ?? inherited;
  let frame: Claim['frame'] = question ? 'asked' : 'stated';
  for (const [index, word] of words.entries()) {
    subject = subjectAfter(words, index, subject);
    if (word.wordClass === 'if' || word.wordClass === 'says') frame = word.wordClass;
    const charge = chargeOf(word);
    if (charge === 0) continue;
    const object = TRANSITIVE.has(word.wordClass ?? '') ? objectOf(words, index) : undefined;
    claims.push({ about: object ?? subject, charge, frame });
  }
  const culprit = claims.length === 0 ? culpritOf(words) : undefined;
  return culprit ? [{ about: culprit, charge: culprit.negated ? -1 : 1, frame }] : claims;
}

/** "Jag litar på Sara men inte på Ali" says of Ali the opposite of what it said of Sara. */
function contrastIn({ words }: Clause, previous: Claim | undefined): Claim[] {
  const about = words.find((word) => isParty(word) && word.negated && word.party !== 'i');
  if (!previous || !about || words[0]?.wordClass !== 'but') return [];
  return [{ ...previous, about, charge: -previous.charge }];
}

/** What a line says for and against whom. A clause with no subject keeps the one before it. */
export function findClaims(clauses: readonly Clause[]): Claim[] {
  const claims: Claim[] = [];
  let subject: Word | undefined;
  for (const clause of clauses) {
    const own = claimsIn(clause, subject);
    claims.push(...(own.length > 0 ? own : contrastIn(clause, claims.at(-1))));
    for (const index of clause.words.keys()) subject = subjectAfter(clause.words, index, subject);
  }
  return claims;
}
