import { EDITIONS } from './list.ts';
import { type Rules, type TableSize, tableSize } from './rules.ts';

export const NEWEST_EDITION: number = EDITIONS.length;

/** The rules that a game was dealt under. A lobby has no edition yet, and follows the newest. */
export function rulesOf({ edition }: { readonly edition: number | null }): Rules {
  const rules = EDITIONS[(edition ?? NEWEST_EDITION) - 1];
  if (!rules) throw new RangeError(`The rules have no edition ${edition}`);
  return rules;
}

/** The rules for the size of a game that has been dealt. */
export function tableOf(game: {
  readonly edition: number | null;
  readonly seats: readonly unknown[];
}): TableSize {
  return tableSize(rulesOf(game), game.seats.length);
}

/** The rules that the next game will be dealt under. Use them only where there is no game. */
export const NEWEST_RULES: Rules = rulesOf({ edition: NEWEST_EDITION });
