import type { ChatLine } from '../shapes.ts';
import type { NameFinder, NameMatch } from './names/name-finder.ts';
import { type Token, tokenize } from './tokens.ts';

/** A line cut into tokens, with the name that starts at each. */
export interface NamedLine {
  line: ChatLine;
  tokens: Token[];
  names: (NameMatch | undefined)[];
}

export function nameLine(line: ChatLine, finder: NameFinder): NamedLine {
  const tokens = tokenize(line.text);
  return { line, tokens, names: finder.find(tokens, line) };
}
