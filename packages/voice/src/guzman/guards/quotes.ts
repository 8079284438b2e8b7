/** A message with fewer words is anybody's phrase. */
const SHORTEST_QUOTE = 4;
const LONGEST_ECHO = 6;

/** Whether `text` holds six words running from a message, or all of one with four or five. */
export function quotesChat(text: string, chat: readonly string[]): boolean {
  const said = spaced(wordsOf(text));
  return chat.some((message) => telltaleRuns(wordsOf(message)).some((run) => said.includes(run)));
}

function telltaleRuns(words: readonly string[]): string[] {
  if (words.length < SHORTEST_QUOTE) return [];
  const length = Math.min(words.length, LONGEST_ECHO);
  return Array.from({ length: words.length - length + 1 }, (_, start) =>
    spaced(words.slice(start, start + length)),
  );
}

function wordsOf(text: string): string[] {
  const folded = text
    .replace(/['’´`\p{Cf}]/gu, '')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase();
  return folded.match(/[\p{L}\p{N}]+/gu) ?? [];
}

function spaced(words: readonly string[]): string {
  return ` ${words.join(' ')} `;
}
