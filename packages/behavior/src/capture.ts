const MIN_CHARACTERS = 3;
const MAX_CHARACTERS = 500;

const graphemes = new Intl.Segmenter('und', { granularity: 'grapheme' });
const LONE_SURROGATE = /\p{Surrogate}/gu;

/** The longest start of `text` that ends on a whole grapheme within `limit` UTF-16 units. */
export function cutAtGrapheme(text: string, limit: number): string {
  if (text.length <= limit) return text;
  // Two more units are enough to tell whether the grapheme at the cut goes on.
  const straddling = graphemes.segment(text.slice(0, limit + 2)).containing(limit);
  return text.slice(0, straddling?.index ?? limit);
}

/** A chat line as it may be stored: well-formed, without NUL, at most 500 characters. */
export function cleanChatText(text: string): string {
  const storable = text.replaceAll('\0', '').replace(LONE_SURROGATE, '\uFFFD').trim();
  return cutAtGrapheme(storable, MAX_CHARACTERS);
}

/** Whether a line has the three characters, as a reader sees them, that make it worth counting. */
export function isWorthKeeping(text: string): boolean {
  const cleaned = cleanChatText(text);
  // Segmenting is slow, and most lines show three plain letters at a glance.
  if (/[a-z].*?[a-z].*?[a-z]/is.test(cleaned)) return true;
  return [...graphemes.segment(cleaned)].length >= MIN_CHARACTERS;
}
