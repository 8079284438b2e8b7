import { playerName, quotedName } from '@golare/screens/player-name';
import { GUARD_PATTERNS } from '../languages/guard-patterns.ts';
import { markNames } from './names.ts';

const ONE_WORD = /^\p{L}+$/u;
const WORD_START = /(?<=[^\p{L}\p{N}])(?=[\p{L}\p{N}])/u;
/** An equals sign, or three words of which the second starts in lower case. */
const SENTENCE = /=|\S\s+\p{Ll}\S*\s+\S/u;

/**
 * What Guzman calls a player, so that no name can pass for his word. He breaks off a name that
 * gives somebody a role or announces a result: `Sara är Golare!` is `”Sara är…”`. Any other name
 * that reads as a sentence is put in quotation marks, as on the boards.
 */
export function spokenName(label: string, labels: readonly string[]): string {
  if (ONE_WORD.test(label)) return label;
  const words = label.split(WORD_START);
  const count = words.findIndex((_, at) => holdsClaim(words.slice(0, at + 1).join(''), labels));
  if (count > 0) return quotedName(`${words.slice(0, count).join('').trimEnd()}…`);
  return SENTENCE.test(label) ? quotedName(label) : playerName(label);
}

function holdsClaim(text: string, labels: readonly string[]): boolean {
  const folded = text.normalize('NFKC').toLowerCase();
  const others = labels.filter((label) => !label.startsWith(text));
  return [folded, markNames(folded, others)].some((reading) =>
    Object.values(GUARD_PATTERNS).some(
      ({ role, reserved }) => role.test(reading) || reserved.test(reading),
    ),
  );
}
