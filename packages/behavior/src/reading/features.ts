import { sum } from '../arithmetic.ts';
import { type Claim, chargeOf, objectOf } from './claims.ts';
import type { ParsedLine } from './parse.ts';
import type { Token } from './tokens.ts';
import type { Clause, Party, Word } from './words.ts';

/** Takes one feature, in parts without spaces. Joining them for every line would be slow. */
export type Emit = (...parts: [string, string?, string?, string?, string?]) => void;

/** Features that name a word start so. All others speak of classes, and follow lexicon edits. */
export const WORD_FEATURE = 'word';

type Side = 'self' | 'other' | 'vague' | 'none';

const SIDES: Record<Party, Side> = {
  i: 'self',
  me: 'self',
  you: 'other',
  player: 'other',
  several: 'vague',
  third: 'vague',
  someone: 'vague',
};

const PLACEHOLDERS = Object.fromEntries(Object.keys(SIDES).map((party) => [party, `<${party}>`]));

/** Enough of a word to join its inflections. */
const STEM_LENGTH = 5;
const LENGTHS = [1, 3, 6, 10, 16];
const MASHED = /[b-df-hj-np-tv-xz]{6}|(..)\1\1/;

const sideOf = (word: Word | undefined): Side => (word?.party ? SIDES[word.party] : 'none');
const polarityOf = ({ negated }: Word): string => (negated ? 'not' : 'is');
const stemOf = ({ party, form }: Word): string =>
  (party && PLACEHOLDERS[party]) ?? form.slice(0, STEM_LENGTH);
const sizeOf = (count: number): number => LENGTHS.findLastIndex((bound) => count >= bound) + 1;

function leaningOf(charges: number[], combine: (charges: number[]) => number = sum): string {
  if (charges.length === 0) return 'none';
  const charge = combine(charges);
  return charge === 0 ? 'even' : charge > 0 ? 'against' : 'for';
}

function signsIn(tokens: Token[], words: Token[]): string[] {
  const shouted = words.filter(({ raw, text }) => raw !== text && raw === raw.toUpperCase());
  const emoji = tokens.filter(({ kind }) => kind === 'emoji').length;
  const marks = tokens.filter(({ text }) => text === '!' || text === '?');
  return [
    shouted.length > words.length / 2 && shouted.some(({ raw }) => raw.length > 2) && 'shouting',
    words.some(({ stretched }) => stretched) && 'stretched',
    tokens.some(
      ({ kind, text }, at) => at > 0 && kind !== 'mark' && text === tokens[at - 1]?.text,
    ) && 'repeated',
    words.some(({ plain }) => plain.length >= 6 && MASHED.test(plain)) && 'mashed',
    emoji > 0 && 'emoji',
    emoji > 1 && 'emojis',
    marks.some(({ text }) => text === '!') && 'exclaims',
    marks.some(({ text }) => text === '?') && 'asks',
    marks.length > 2 && 'screams',
  ].filter((sign) => sign !== false);
}

/** How the line looks: its length, shouting, stretching, repetition and emoji. */
function emitShape(emit: Emit, tokens: Token[]): void {
  const words = tokens.filter(({ kind }) => kind === 'word');
  const signs = signsIn(tokens, words);
  const size = sizeOf(words.length);
  emit('length', String(size));
  emit('signs', String(Math.min(signs.length, 3)));
  for (const sign of signs) {
    emit('sign', sign);
    emit('sign', sign, size > 2 ? 'long' : 'short');
  }
}

/** Neighbouring words and neighbouring classes, with slang left out: it is register, not tone. */
function emitSequence(emit: Emit, { words }: Clause): void {
  let previous = '^';
  let previousClass = '^';
  for (const word of words) {
    if (word.wordClass === 'slang' || word.quoted) continue;
    const stem = stemOf(word);
    emit(WORD_FEATURE, stem);
    emit(WORD_FEATURE, previous, stem);
    previous = stem;
    if (!word.wordClass) continue;
    emit('classes', previousClass, word.wordClass);
    previousClass = word.wordClass;
  }
  emit(WORD_FEATURE, previous, '$');
}

/** Who is said to be or do what: each class with its subject, object, polarity and frame. */
function emitRoles(emit: Emit, { words, question }: Clause, inherited: Side): Side {
  const first = words.find(({ party, quoted }) => party && !quoted);
  let subject = first ? sideOf(first) : inherited;
  let frame = question ? 'asked' : 'stated';
  for (const [index, word] of words.entries()) {
    const { wordClass } = word;
    if (word.quoted) {
      emit('quoted', wordClass ?? 'none');
    } else if (word.party) {
      subject = sideOf(word);
      if (word.negated) emit('denied', word.party);
    } else if (wordClass !== 'slang') {
      if (subject !== 'none') emit(WORD_FEATURE, stemOf(word), '@of', subject);
      if (!wordClass) continue;
      const polarity = polarityOf(word);
      const object = objectOf(words, index);
      emit('class', wordClass, polarity);
      emit('class', wordClass, polarity, subject);
      emit('class', wordClass, polarity, subject, frame);
      if (object) emit('object', wordClass, polarity, sideOf(object));
      if (wordClass === 'if' || wordClass === 'says') frame = wordClass;
    }
  }
  return subject;
}

/** Who the line is about as a whole, alone and with each class in it. */
function emitCast(emit: Emit, line: ParsedLine): void {
  const words = line.words.filter(({ quoted }) => !quoted);
  const parties = words.map(({ party }) => party);
  const other = parties.includes('player') ? 'player' : parties.includes('you') ? 'you' : 'nobody';
  const self = parties.includes('i') || parties.includes('me') ? 'self' : 'selfless';
  const leaning = leaningOf(words.map(chargeOf).filter((charge) => charge !== 0));
  const frame = line.clauses.at(-1)?.question ? 'asked' : 'stated';
  // Talk about the world outside the game is full of words that the lexicon has never met.
  const foreign = words.filter(({ wordClass, form }) => !wordClass && form.length > STEM_LENGTH);
  emit('cast', other, self);
  emit('cast', other, frame);
  emit('cast', other, leaning);
  emit('cast', other, self, frame, leaning);
  emit('cast', other, self, 'length', String(sizeOf(words.length)));
  emit('cast', other, self, 'foreign', String(Math.min(foreign.length, 4)));
  for (const word of words) {
    if (!word.wordClass || word.party || word.wordClass === 'slang') continue;
    emit('with', other, word.wordClass, polarityOf(word));
    if (self === 'self') emit('with', self, word.wordClass, polarityOf(word));
  }
}

/** The sum of what is said about the speaker, and the worst that is said about anyone else. */
function emitVerdict(emit: Emit, claims: readonly Claim[], unnamed: Side): void {
  const charges: Record<Side, number[]> = { self: [], other: [], vague: [], none: [] };
  for (const { about, charge, frame } of claims) {
    const side = about ? sideOf(about) : unnamed;
    charges[side].push(charge);
    emit('claim', side, leaningOf([charge]));
    emit('claim', side, leaningOf([charge]), frame);
  }
  const worst = leaningOf(charges.other, (all) => Math.max(...all));
  const own = leaningOf(charges.self);
  emit('verdict', 'other', worst);
  emit('verdict', 'self', own);
  emit('verdict', 'both', worst, own);
}

/** Everything about a line that a weight can attach to. A reply is about "you" until it says not. */
export function emitFeatures(emit: Emit, line: ParsedLine, isReply: boolean): void {
  let subject: Side = isReply ? 'other' : 'none';
  emit('bias');
  emitShape(emit, line.tokens);
  emitCast(emit, line);
  emitVerdict(emit, line.claims, subject);
  for (const clause of line.clauses) {
    emitSequence(emit, clause);
    subject = emitRoles(emit, clause, subject);
  }
}
