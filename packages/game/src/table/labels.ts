import type { Applicant } from '../model/commands.ts';
import type { GameState } from '../model/state.ts';
import { folded, graphemesOf, visibleText } from '../visible-text.ts';

/** In UTF-16 units, so that wide emoji count double. A label fits half a row of buttons. */
export const MAX_LABEL_LENGTH = 20;

/** At home in any language, and enough for a table of stand-ins beside one person. */
const STAND_IN_NAMES = 'Rocco Lola Enzo Kiki Bruno Zaza Vito Coco Dino Gigi'.split(' ');

function cut(text: string, length: number): string {
  if (text.length <= length) return text;
  let kept = '';
  for (const grapheme of graphemesOf(text)) {
    if (kept.length + grapheme.length >= length) break;
    kept += grapheme;
  }
  return `${kept.trimEnd()}…`;
}

/** A label for a name, unlike any in `taken`: the second Sara is `Sara 2`. */
export function makeLabel(
  { name, username }: Pick<Applicant, 'name' | 'username'>,
  taken: readonly string[],
): string {
  const base = visibleText(name) || visibleText(username ?? '') || `#${taken.length + 1}`;
  const takenKeys = taken.map(folded);
  for (let number = 1; ; number++) {
    const suffix = number === 1 ? '' : ` ${number}`;
    const label = cut(base, MAX_LABEL_LENGTH - suffix.length) + suffix;
    if (!takenKeys.includes(folded(label))) return label;
  }
}

/** Labels are never reused, since the chat above still shows the old ones. */
export function takenLabels({ seats, formerPlayers }: GameState): string[] {
  return [...seats, ...formerPlayers].map(({ label }) => label);
}

export function makeStandInLabel(taken: readonly string[]): string {
  const takenKeys = taken.map(folded);
  const name = STAND_IN_NAMES.find((candidate) => !takenKeys.includes(folded(candidate)));
  return makeLabel({ name: name ?? '' }, taken);
}
