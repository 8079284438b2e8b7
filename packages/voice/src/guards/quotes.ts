/** The fewest words that count as a quote. A shorter message could be anybody's phrase. */
const SHORTEST_QUOTE = 4;
const LONGEST_ECHO = 6;

/** Tells whether a text holds six words running from a message, or all of one with four or five. */
export function quoteFinder(chat: readonly string[]): (text: string) => boolean {
  const telltale = new Set(
    chat
      .map(wordsOf)
      .filter((words) => words.length >= SHORTEST_QUOTE)
      .flatMap((words) => runsOf(words, Math.min(words.length, LONGEST_ECHO))),
  );
  return (text) => {
    const words = wordsOf(text);
    for (let length = SHORTEST_QUOTE; length <= LONGEST_ECHO; length++) {
      if (runsOf(words, length).some((run) => telltale.has(run))) return true;
    }
    return false;
  };
}

function runsOf(words: readonly string[], length: number): string[] {
  return Array.from({ length: Math.max(0, words.length - length + 1) }, (_, start) =>
    words.slice(start, start + length).join(' '),
  );
}

/** Splits a text into words, without case, accents or punctuation. */
export function wordsOf(text: string): string[] {
  const folded = text
    .replace(/['’´`\p{Cf}]/gu, '')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase();
  return folded.match(/[\p{L}\p{N}]+/gu) ?? [];
}
