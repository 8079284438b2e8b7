import { squeezed } from '../spelling.ts';

const SAME_SOUND: Record<string, string> = {
  ck: 'k',
  ch: 'k',
  c: 'k',
  q: 'k',
  x: 'ks',
  ph: 'f',
  th: 't',
  w: 'v',
  z: 's',
};
const RESPELLED = /c[kh]|[pt]h|[cqxwz]/g;
const MIN_BEGINNING = 3;
const MIN_SLIPPED = 5;
/** A first syllable that ends in a doubled consonant or a cluster, and a pet ending. */
const PET_FORM = /^([^aeiouy]*[aeiouy]+[^aeiouy]{2,3})(?:e|an|is|a|i|o|y|ie|en)$/;

/** A name as it sounds, so that Christoffer and Kristofer meet. It takes an unaccented word. */
export function soundOf(plain: string): string {
  return squeezed(plain.replace(RESPELLED, (letters) => SAME_SOUND[letters] ?? letters));
}

/** Whether a word is the beginning of a name (Seb) or a pet form of it (Sebbe, Robban). */
export function isShortFor(plain: string, nameSound: string): boolean {
  const sound = soundOf(plain);
  if (sound.length >= MIN_BEGINNING && nameSound.startsWith(sound)) return true;
  const stem = PET_FORM.exec(plain)?.[1];
  return stem !== undefined && nameSound.startsWith(soundOf(stem));
}

/** Whether a word is a long name with one letter added, dropped, changed or swapped. */
export function isSlipOf(word: string, name: string): boolean {
  if (name.length < MIN_SLIPPED || Math.abs(word.length - name.length) > 1) return false;
  let at = 0;
  while (at < name.length && word[at] === name[at]) at++;
  const isSwap = word[at] === name[at + 1] && word[at + 1] === name[at];
  const endsAlike = (inWord: number, inName: number): boolean =>
    word.slice(at + inWord) === name.slice(at + inName);
  return endsAlike(1, 1) || endsAlike(1, 0) || endsAlike(0, 1) || (isSwap && endsAlike(2, 2));
}
