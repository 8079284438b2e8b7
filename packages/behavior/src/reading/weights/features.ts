import type { Token } from '../tokens.ts';
import type { ChatPassage, Referent, Word } from './passages.ts';

/** Takes one feature, in parts without spaces. Joining them for every line would be slow. */
export type Emit = (first: string, second?: string, third?: string, fourth?: string) => void;

/** Features that name a word start so. All others speak of classes, and follow lexicon edits. */
export const WORD_FEATURE = 'word';

const LENGTHS = [1, 3, 6, 10, 16];
const DIGITS = ['0', '1', '2', '3', '4', '5'];
const MASHED = /[b-df-hj-np-tv-xz]{6}|(..)\1\1/;
/** How many words ahead a word looks for the person whom it is done to. */
const OBJECT_REACH = 3;

const sideOf = (party: Referent | undefined): string =>
  party === undefined ? 'none' : party === 'self' ? 'self' : 'other';
const polarityOf = ({ isNegated }: Word): string => (isNegated ? 'not' : 'is');
const sizeOf = (count: number): string =>
  DIGITS[LENGTHS.findLastIndex((bound) => count >= bound) + 1] as string;
const isOther = ({ party }: Word): boolean => sideOf(party) === 'other';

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

/** How the line looks: its shouting, stretching, repetition and emoji. */
export function emitShape(emit: Emit, tokens: Token[]): void {
  const words = tokens.filter(({ kind }) => kind === 'word');
  const signs = signsIn(tokens, words);
  emit('signs', DIGITS[Math.min(signs.length, 3)]);
  for (const sign of signs) {
    emit('sign', sign);
    emit('sign', sign, words.length >= 6 ? 'long' : 'short');
  }
}

function objectOf(passage: ChatPassage, index: number): Referent | undefined {
  for (let at = index + 1; at <= index + OBJECT_REACH; at++) {
    const word = passage[at];
    if (!word || word.opensClause) return undefined;
    if (word.party) return word.party;
  }
  return undefined;
}

/** What the tone of a passage is learned from: its words, and who is said to be or do what. */
export function emitToneFeatures(emit: Emit, passage: ChatPassage): void {
  const other = passage.some(isOther) ? 'other' : 'nobody';
  const self = passage.some(({ party }) => party === 'self') ? 'self' : 'selfless';
  emit('bias');
  emit('cast', other, self, sizeOf(passage.length));
  let subject = sideOf(passage.find(({ party }) => party)?.party);
  let [previous, previousTag] = ['^', '^'];
  for (const [index, word] of passage.entries()) {
    const { stem, tags, party, modality } = word;
    if (word.opensClause) [previous, previousTag] = ['^', '^'];
    if (party) subject = sideOf(party);
    emit(WORD_FEATURE, stem);
    emit(WORD_FEATURE, stem, 'follows', previous);
    if (!party && subject !== 'none') emit(WORD_FEATURE, stem, subject);
    const polarity = polarityOf(word);
    const object = tags.length > 0 ? objectOf(passage, index) : undefined;
    for (const tag of tags) {
      emit(tag, polarity);
      emit(tag, polarity, subject);
      emit(tag, polarity, subject, modality);
      emit(tag, polarity, other, self);
      emit(tag, 'follows', previousTag);
      if (object) emit(tag, polarity, 'object', sideOf(object));
    }
    previous = stem;
    previousTag = party ? sideOf(party) : (tags.at(-1) ?? previousTag);
  }
}

/** The words on one side of a person: those up to the next person are theirs, and the rest beyond. */
function emitSide(emit: Emit, passage: ChatPassage, index: number, step: 1 | -1): void {
  const [beside, near, far] =
    step > 0 ? ['next', 'after', 'beyond'] : ['previous', 'before', 'earlier'];
  const neighbour = passage[index + step];
  const isAlone = !neighbour || passage[step > 0 ? index + 1 : index]?.opensClause;
  emit(WORD_FEATURE, isAlone ? '^' : neighbour.stem, beside);
  for (const tag of isAlone ? [] : neighbour.tags) emit(tag, beside);
  let zone = near;
  for (let at = index + step; passage[at]; at += step) {
    const word = passage[at] as Word;
    const polarity = polarityOf(word);
    if (word.party) emit('person', zone, word.party);
    if (word.party === 'player' || (word.party === 'self' && step > 0)) zone = far;
    if (zone === near) {
      emit(WORD_FEATURE, word.stem, 'near');
      emit(WORD_FEATURE, word.stem, 'near', passage[at - 1]?.stem ?? '^');
    } else emit(WORD_FEATURE, word.stem, 'far');
    for (const tag of word.tags) {
      emit(tag, 'anywhere', polarity);
      emit(tag, zone, polarity);
      if (zone === near) emit(tag, 'near', polarity, word.modality);
    }
  }
}

/** What it is learned from whether the person at `index` is being accused. */
export function emitSuspectFeatures(emit: Emit, passage: ChatPassage, index: number): void {
  const { stem, modality } = passage[index] as Word;
  emit('suspect');
  emit('suspect', stem);
  emit('suspect', modality);
  emit('suspect', 'among', sizeOf(passage.length));
  emitSide(emit, passage, index, 1);
  emitSide(emit, passage, index, -1);
}

/** The indices of the people in a passage whom it could accuse. */
export function suspectsIn(passage: ChatPassage): number[] {
  const indices: number[] = [];
  for (const [index, word] of passage.entries()) if (isOther(word)) indices.push(index);
  return indices;
}
