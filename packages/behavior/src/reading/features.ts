import { sum } from '../arithmetic.ts';
import { chargeOf } from './charge.ts';
import type { Clause, ParsedLine, Party, Word } from './parse.ts';
import type { Token } from './tokens.ts';

/** Features that name a word start so. All others speak of classes, and follow lexicon edits. */
export const WORD_FEATURE = 'w';

type Side = 'self' | 'other' | 'vague' | 'none';

const SIDES: Record<Party, Side> = {
  i: 'self',
  me: 'self',
  you: 'other',
  player: 'other',
  youAll: 'vague',
  third: 'vague',
  someone: 'vague',
};

/** Enough of a word to join its inflections. */
const STEM_LENGTH = 5;
const LENGTHS = [1, 3, 6, 10, 16];
const OBJECT_REACH = 3;

const sideOf = (word: Word | undefined): Side => (word?.party ? SIDES[word.party] : 'none');
const signed = (word: Word): string => (word.negated ? `-${word.wordClass}` : `${word.wordClass}`);

function bucket(count: number, bounds: number[]): number {
  return bounds.filter((bound) => count >= bound).length;
}

/** How the line looks: its length, shouting, stretching, repetition and emoji. */
function addShape(features: Set<string>, tokens: Token[]): void {
  const words = tokens.filter(({ kind }) => kind === 'word');
  const count = (test: (token: Token, index: number) => boolean): number =>
    tokens.filter(test).length;
  const shouted = words.filter(({ raw, text }) => raw !== text && raw === raw.toUpperCase());
  const signs = {
    shouting: shouted.length > words.length / 2 && shouted.some(({ raw }) => raw.length > 2),
    stretched: words.some(({ stretched }) => stretched),
    repeated:
      count((token, at) => token.kind !== 'mark' && token.text === tokens[at - 1]?.text) > 0,
    mashed: words.some(({ plain }) => /[b-df-hj-np-tv-xz]{6}|(..)\1\1/.test(plain)),
    emoji: count(({ kind }) => kind === 'emoji') > 0,
    emojis: count(({ kind }) => kind === 'emoji') > 1,
    exclaims: count(({ text }) => text === '!') > 0,
    screams: count(({ text }) => text === '!' || text === '?') > 2,
    asks: count(({ text }) => text === '?') > 0,
  };
  const length = bucket(words.length, LENGTHS);
  const shown = Object.entries(signs).filter(([, present]) => present);
  features.add(`length ${length}`).add(`signs ${Math.min(shown.length, 3)}`);
  for (const [sign] of shown) features.add(sign).add(`${sign} ${length > 2 ? 'long' : 'short'}`);
}

/** Neighbouring words and neighbouring classes, with slang left out: it is register, not tone. */
function addSequence(features: Set<string>, { words }: Clause): void {
  let previous = '^';
  let before = '^';
  let previousClass = '^';
  let classBefore = '^';
  for (const word of words) {
    if (word.wordClass === 'slang' || word.quoted) continue;
    const stem = word.party ? `<${word.party}>` : word.form.slice(0, STEM_LENGTH);
    features.add(`w ${stem}`).add(`w ${previous} ${stem}`);
    // Three words running say little unless one of them is a person.
    const three = `w ${before} ${previous} ${stem}`;
    if (three.includes('<')) features.add(three);
    [before, previous] = [previous, stem];
    if (!word.wordClass) continue;
    features.add(`c ${previousClass} ${word.wordClass}`);
    features.add(`c ${classBefore} ${previousClass} ${word.wordClass}`);
    [classBefore, previousClass] = [previousClass, word.wordClass];
  }
  features.add(`w ${previous} $`);
}

/** Who is said to be or do what: each class with its subject, object, polarity and frame. */
function addClaims(features: Set<string>, clause: Clause, inherited: Side): Side {
  const { words } = clause;
  // Before any subject has come, the first one holds: "golare är du".
  const first = words.find(({ party, quoted }) => party && !quoted);
  let subject = first ? sideOf(first) : inherited;
  let frame = clause.question ? 'asked' : 'stated';
  for (const [index, word] of words.entries()) {
    if (word.quoted) {
      features.add(`quoted ${word.wordClass ?? ''}`);
    } else if (word.party) {
      subject = sideOf(word);
      if (word.negated) features.add(`not ${word.party}`);
    } else if (word.wordClass !== 'slang') {
      if (subject !== 'none') features.add(`w ${subject}: ${word.form.slice(0, STEM_LENGTH)}`);
      if (!word.wordClass) continue;
      const claim = signed(word);
      const object = words.slice(index + 1, index + 1 + OBJECT_REACH).find(({ party }) => party);
      features.add(`c ${claim}`).add(`${subject}: ${claim}`).add(`${frame} ${subject}: ${claim}`);
      const charge = chargeOf(word);
      if (charge !== 0) features.add(`${subject}: ${charge}`).add(`${frame} ${subject}: ${charge}`);
      if (object) features.add(`${claim} > ${sideOf(object)}`);
      if (word.wordClass === 'if' || word.wordClass === 'says') frame = word.wordClass;
    }
  }
  return subject;
}

/** Who the line is about as a whole, alone and with each class in it. */
function addCast(features: Set<string>, clauses: Clause[]): void {
  const words = clauses.flatMap((clause) => clause.words).filter(({ quoted }) => !quoted);
  const has = (party: Party): boolean => words.some((word) => word.party === party);
  const other = has('player') ? 'player' : has('you') ? 'you' : 'nobody';
  const self = has('i') || has('me') ? 'self' : '';
  const charges = words.map(chargeOf).filter((charge) => charge !== 0);
  const charge = charges.length > 0 ? Math.sign(sum(charges)) : 'none';
  const asks = clauses.at(-1)?.question ? 'asked' : 'stated';
  features.add(`cast ${other} ${self}`).add(`cast ${other} ${asks}`);
  features.add(`charge ${other} ${charge}`).add(`charge ${other} ${self} ${asks} ${charge}`);
  features.add(`cast ${other} ${self} ${bucket(words.length, LENGTHS)}`);
  for (const word of words) {
    if (!word.wordClass || word.party || word.wordClass === 'slang') continue;
    features.add(`with ${other}: ${signed(word)}`);
    if (self) features.add(`with self: ${signed(word)}`);
  }
}

/** Everything about a line that a weight can attach to. A reply is about "you" until it says not. */
export function featuresOf({ tokens, clauses }: ParsedLine, isReply: boolean): Set<string> {
  const features = new Set(['bias']);
  addShape(features, tokens);
  addCast(features, clauses);
  let subject: Side = isReply ? 'other' : 'none';
  for (const clause of clauses) {
    addSequence(features, clause);
    subject = addClaims(features, clause, subject);
  }
  return features;
}
