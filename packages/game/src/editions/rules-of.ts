import { EDITIONS } from './list.ts';
import { type Rules, type TableSize, tableSize, teamSize } from './rules.ts';

interface DealtGame {
  readonly edition: number | null;
  readonly seats: readonly unknown[];
}

export const NEWEST_EDITION: number = EDITIONS.length;

/** The rules that a game was dealt under. A lobby has no edition yet, and follows the newest. */
export function rulesOf({ edition }: { readonly edition: number | null }): Rules {
  const rules = EDITIONS[(edition ?? NEWEST_EDITION) - 1];
  if (!rules) throw new RangeError(`The rules have no edition ${edition}`);
  return rules;
}

/** The rules for the size of a game that has been dealt. */
export function tableOf(game: DealtGame): TableSize {
  return tableSize(rulesOf(game), game.seats.length);
}

/** How many go on a round's job in a game that has been dealt. */
export function teamSizeOf(game: DealtGame, round: number): number {
  return teamSize(rulesOf(game), game.seats.length, round);
}

/** The rules that the next game will be dealt under. Use them only where there is no game. */
export const NEWEST_RULES: Rules = rulesOf({ edition: NEWEST_EDITION });
