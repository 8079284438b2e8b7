import type { GameState, Guess, LastChanceResult, PhaseAt } from '../model/state.ts';
import { ROLES, sideOf } from '../roles.ts';
import { roleOf, seatsWhere } from '../table/seats.ts';

/** Joins the guessing side's answers into one, and checks it. */
export function judgeGuesses(
  state: GameState,
  { side, guesses }: PhaseAt<'last_chance'>,
): LastChanceResult {
  const wanted = seatsWhere(state, (_, seat) => {
    const role = ROLES[roleOf(state, seat)];
    return role.wantedInLastChance && role.side !== side;
  });
  const answers = guesses.filter(({ seat }) => sideOf(roleOf(state, seat)) === side);
  const named = side === 'aina' ? mostNamed(answers) : agreedPicks(answers);
  return { side, named, hit: wanted.every((seat) => named.includes(seat)) };
}

/** The sort is stable, so among equals the seat named earliest leads. */
function mostNamed(answers: Guess[]): number[] {
  const counts = new Map<number, number>();
  for (const { picks } of answers) {
    for (const seat of picks) counts.set(seat, (counts.get(seat) ?? 0) + 1);
  }
  const ranking = [...counts].sort(([, a], [, b]) => b - a).map(([seat]) => seat);
  return ranking.slice(0, answers[0]?.picks.length);
}

/** Counting marks instead would pool every loyal clue, and overturn most of Aina's wins. */
function agreedPicks(answers: Guess[]): number[] {
  const first = answers[0]?.picks ?? [];
  return answers.every(({ picks }) => picks.every((seat) => first.includes(seat))) ? first : [];
}
