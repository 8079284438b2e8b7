import type { NamedLine } from '../named-line.ts';
import { hasQuotation, QUOTES, type Token } from '../tokens.ts';
import type { Grammar } from './grammar.ts';
import type { Entry } from './vocabulary.ts';
import type { Phrase } from './word-index.ts';

/** `one` is a he or a she: "hen". */
export const PRONOUNS = ['i', 'you', 'he', 'she', 'one', 'they'] as const;
export type Pronoun = (typeof PRONOUNS)[number];

/** One person in a line: a player by name, or a pronoun. A name that fits no one player is null. */
export type Member = { id: string | null; tagged: boolean } | { pronoun: Pronoun };

/** What patterns are matched against: a word, a pause, or one or more people. */
export interface Unit extends Entry {
  /**
   * A `soft` pause is an emoji, a laugh or the gap between two lines, and patterns may pass over
   * it. A `turn` is "men", which ends a supposition as a full stop does.
   */
  pause: 'soft' | 'clause' | 'turn' | 'sentence' | undefined;
  people: Member[] | undefined;
  /** It is one of the people and not all: "Ali eller Sara". */
  isChoice: boolean;
  isAsked: boolean;
}

const SENTENCE_ENDS = new Set('.!?\n');
const CLAUSE_ENDS = new Set(',;:()-–—');
const PAUSE_LABELS = ['^', '$'];
const PERSON_LABELS = ['X', 'Y'];
const OWNER_LABELS = ['Xs', 'Ys'];
const NO_PHRASES: Entry['phrases'] = [];
const QUOTATION: Entry = { word: '"', labels: ['"'], phrases: NO_PHRASES, sense: undefined };

export const has = (unit: Unit | undefined, label: string): boolean =>
  unit?.labels.includes(label) ?? false;

export const endsThought = ({ pause }: Unit): boolean => pause === 'sentence' || pause === 'turn';

/** Whether the units after `at` hold the rest of a phrase. */
export const continues = (units: readonly Unit[], at: number, { rest }: Phrase): boolean =>
  rest.every((word, offset) => units[at + 1 + offset]?.word === word);

/** What follows from a word's labels is the same each time, and so is worked out once. */
const templates = new WeakMap<Entry, Unit>();

function templateOf({ word, labels, phrases, sense }: Entry): Unit {
  const is = (term: string): boolean => labels.includes(`<${term}>`);
  const person = PRONOUNS.find(is);
  const owner = PRONOUNS.find((pronoun) => is(`${pronoun}_own`));
  const pronoun = person ?? owner;
  const pause = is('but') ? 'turn' : is('laugh') ? 'soft' : undefined;
  const more = [person && PERSON_LABELS, owner && OWNER_LABELS, pause && PAUSE_LABELS];
  const isPlain = !pronoun && !pause && !is('not') && word !== QUOTATION.word;
  return {
    word,
    labels: [...labels, ...more.flatMap((each) => each ?? []), ...(isPlain ? ['_'] : [])],
    phrases,
    sense,
    pause,
    people: pronoun && [{ pronoun }],
    isChoice: false,
    isAsked: false,
  };
}

function wordUnit(entry: Entry): Unit {
  if (!templates.has(entry)) templates.set(entry, templateOf(entry));
  const { word, labels, pause, people, phrases, sense } = templates.get(entry) as Unit;
  return unitOf(word, labels, pause, people, phrases, sense);
}

function unitOf(
  word: string,
  labels: Unit['labels'],
  pause: Unit['pause'],
  people?: Member[],
  phrases = NO_PHRASES,
  sense?: Unit['sense'],
): Unit {
  return { word, labels, phrases, sense, pause, people, isChoice: false, isAsked: false };
}

export const pauseUnit = (pause: Unit['pause'], mark = ''): Unit =>
  unitOf(mark, mark ? [mark, ...PAUSE_LABELS] : PAUSE_LABELS, pause);

function markUnit({ kind, text }: Token, grammar: Grammar): Unit | undefined {
  if (SENTENCE_ENDS.has(text)) return pauseUnit('sentence', text);
  if (CLAUSE_ENDS.has(text)) return pauseUnit('clause', text);
  const [entry] = grammar.vocabulary(text);
  if (entry && entry.labels.length > 1) return wordUnit(entry);
  return kind === 'emoji' ? { ...pauseUnit('soft'), sense: entry?.sense } : undefined;
}

/** A word's units. One that may be another word before a verb answers to both spellings. */
function wordUnits({ text }: Token, next: Token | undefined, grammar: Grammar): Unit[] {
  const other = grammar.beforeVerb.get(text);
  const isOther = other && next && grammar.vocabulary(next.text)[0]?.labels.includes('<verb>');
  const entries = grammar.vocabulary(text);
  if (!isOther) return entries.map(wordUnit);
  const asWritten = entries.flatMap(({ labels }) => labels);
  return grammar
    .vocabulary(other)
    .map(wordUnit)
    .map((unit) => ({ ...unit, labels: [...unit.labels, ...asWritten] }));
}

/** A question runs from its first asking word or leading verb. With neither, it is the sentence. */
function markQuestion(units: Unit[]): void {
  const sentence = units.slice(units.findLastIndex(({ pause }) => pause === 'sentence'));
  const opener = sentence.findIndex(
    (unit, at) => has(unit, '<asks>') || (has(unit, '<verb>') && sentence[at - 1]?.pause),
  );
  // "Jag tycker Ali är skum?" only invites an answer.
  if (opener < 0 && has(sentence[1], '<i>') && has(sentence[2], '<think>')) return;
  for (const unit of sentence.slice(Math.max(opener, 1))) unit.isAsked = true;
}

/** Turns a line into units, with a pause at each end. A quotation becomes one unit with no words. */
export function toUnits({ tokens, names }: NamedLine, grammar: Grammar): Unit[] {
  const units = [pauseUnit('sentence')];
  const mayQuote = hasQuotation(tokens);
  let quoted = false;
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] as Token;
    const name = names[index];
    if (mayQuote && QUOTES.has(token.text)) {
      quoted = !quoted;
      if (quoted) units.push(wordUnit(QUOTATION));
    } else if (quoted) continue;
    else if (name) {
      const member = { id: name.id, tagged: token.kind === 'tag' };
      units.push(unitOf('', name.possessive ? OWNER_LABELS : PERSON_LABELS, undefined, [member]));
      index += name.length - 1;
    } else if (token.kind === 'word') {
      units.push(...wordUnits(token, tokens[index + 1], grammar));
    } else {
      if (token.text === '?') markQuestion(units);
      const unit = markUnit(token, grammar);
      const isRepeat =
        unit?.pause && !unit.sense && unit.word === units.at(-1)?.word && units.at(-1)?.pause;
      if (unit && !isRepeat) units.push(unit);
    }
  }
  units.push(pauseUnit('sentence'));
  return units;
}
