import type { ParsedLine } from '../parse.ts';
import type { Effect } from '../patterns/grammar.ts';
import { continues, has, type Unit } from '../patterns/units.ts';
import { kindOf } from '../statements/frames.ts';

/** Whom a word stands for. A `third` is "han" or "hon". */
export type Referent = 'self' | 'you' | 'third' | 'player';

/** Whether a word is said outright. */
export type Modality = 'stated' | 'asked' | 'supposed' | 'reported';

/** One word or person, as the weights see it. */
export interface Word {
  /** Its place among the line's units. */
  at: number;
  stem: string;
  /** Its class, and those of its terms that say something of tone. */
  tags: string[];
  party: Referent | undefined;
  modality: Modality;
  isNegated: boolean;
  opensClause: boolean;
}

/** One sentence, or some short ones together. The weights learned from lines of this size. */
export type ChatPassage = Word[];

/** A sentence with fewer words is read together with the next. */
const SHORTEST_PASSAGE = 6;
/** Swedish negates after the verb: "ljuger inte", "golade fan inte". */
const NEGATION_REACH_BACK = 2;
const NEGATION_REACH = 6;

const TELLING_TERMS = new Set(
  'golare shady clean damning devious iffy move life links says'
    .split(' ')
    .map((term) => `<${term}>`),
);
const MODALITIES: Partial<Record<Effect['kind'], Modality>> = {
  own: 'stated',
  supposed: 'supposed',
  aside: 'supposed',
  unowned: 'reported',
};

function partyOf({ people }: Unit, writer: string): Referent | undefined {
  if (!people) return undefined;
  if (people.some((member) => 'id' in member && member.id !== writer)) return 'player';
  const [first] = people;
  if (!first || 'id' in first || first.pronoun === 'i') return 'self';
  if (first.pronoun === 'they') return undefined;
  return first.pronoun === 'you' ? 'you' : 'third';
}

/** "Ali" and "Alis" are one stem each, whoever is meant. The writer's own words stay apart. */
function stemOf(unit: Unit, party: Referent | undefined): string | undefined {
  if (!party || (party === 'self' && unit.sense))
    return unit.sense?.stem ?? (unit.word === '"' ? '"' : undefined);
  return has(unit, 'Xs') ? `@${party}s` : `@${party}`;
}

/** The line's own words in order, with no negation marked yet. Slang is register, and is left out. */
function wordsOf({ line, units, ownStart, found }: ParsedLine): Word[] {
  const words: Word[] = [];
  let modality: Modality = 'stated';
  let opensClause = true;
  let idiomEnd = 0;
  for (let at = ownStart; at < units.length; at++) {
    const unit = units[at] as Unit;
    const { pause, sense } = unit;
    if (pause && pause !== 'soft') [opensClause, modality] = [true, 'stated'];
    const frame = found.frames.find(({ last }) => last === at - 1);
    if (frame) modality = MODALITIES[kindOf(frame)] ?? modality;
    const party = partyOf(unit, line.from);
    const stem = stemOf(unit, party);
    // A phrase speaks for its words: "no cap" holds no lie.
    const isCovered = at < idiomEnd;
    const idiom = isCovered ? undefined : sense?.idioms.find((each) => continues(units, at, each));
    if (idiom) idiomEnd = at + idiom.rest.length + 1;
    const wordClass = isCovered ? undefined : (idiom?.label ?? sense?.wordClass);
    if (stem === undefined || wordClass === '<slang>') continue;
    const tags = isCovered ? [] : (sense?.terms.filter((term) => TELLING_TERMS.has(term)) ?? []);
    if (wordClass && !tags.includes(wordClass)) tags.push(wordClass);
    if (!isCovered && !idiom && has(unit, '<not>')) tags.push('<not>');
    words.push({
      at,
      stem,
      tags,
      party,
      modality: unit.isAsked ? 'asked' : modality,
      isNegated: false,
      opensClause,
    });
    opensClause = false;
  }
  return words;
}

/** A negation covers the words just before it, and those that follow it in its clause. */
function markNegation(words: Word[]): void {
  for (const [index, word] of words.entries()) {
    if (!word.tags.includes('<not>')) continue;
    for (let at = index; at > index - NEGATION_REACH_BACK && !words[at]?.opensClause; at--) {
      (words[at - 1] as Word).isNegated = true;
    }
    for (const later of words.slice(index + 1, index + 1 + NEGATION_REACH)) {
      if (later.opensClause) break;
      later.isNegated = true;
    }
  }
}

export function passagesOf(parsed: ParsedLine): ChatPassage[] {
  const words = wordsOf(parsed);
  markNegation(words);
  const passages: ChatPassage[] = [[]];
  for (const [index, word] of words.entries()) {
    const open = passages.at(-1) as ChatPassage;
    const isNewSentence = parsed.units[word.at - 1]?.pause === 'sentence';
    const isLongEnough = open.length >= SHORTEST_PASSAGE && words.length - index > 2;
    if (isNewSentence && isLongEnough) passages.push([word]);
    else open.push(word);
  }
  return passages;
}
