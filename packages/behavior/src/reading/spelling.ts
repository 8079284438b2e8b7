const PLAIN = /^[ -~]*$/;
const STRETCH = /(\p{L})\1\1|([aeiouyåäö])\2$/u;

/** Without accents, as typed on a keyboard that lacks å, ä and ö. */
export function unaccented(word: string): string {
  return PLAIN.test(word) ? word : word.normalize('NFD').replace(/\p{M}/gu, '');
}

/** Held longer than any spelling holds a letter: "neeej", "duu". */
export function isStretched(word: string): boolean {
  return STRETCH.test(word);
}

/** Every run of a letter cut to one, so that "råttaaa" and "råtta" meet. */
export function squeezed(word: string): string {
  // A loop, since every word passes here and a regular expression takes much longer.
  let short = word;
  for (let at = word.length - 1; at > 0; at--) {
    if (word[at] === word[at - 1]) short = short.slice(0, at) + short.slice(at + 1);
  }
  return short;
}

/** The entries of a language file's lists, which have commas between them. */
export function listed(...lines: string[]): string[] {
  return lines
    .flatMap((line) => line.split(','))
    .map((entry) => entry.normalize().trim().toLowerCase())
    .filter(Boolean);
}
