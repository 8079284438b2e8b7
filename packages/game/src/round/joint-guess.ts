import type { GameState, Guess, LastChanceResult, PhaseAt } from '../model/state.ts';
import { roleOf, seatsWhere, sideOf } from '../table/seats.ts';

/** Joins the guessing side's answers into one, and checks it. */
export function judgeGuesses(
  state: GameState,
  { side, guesses }: PhaseAt<'last_chance'>,
): LastChanceResult {
  const wantedRole = side === 'aina' ? 'hogra_hand' : 'golare';
  const wanted = seatsWhere(state, ({ role }) => role === wantedRole);
  const ranking = rank(guesses.filter(({ seat }) => sideOf(roleOf(state, seat)) === side));

  const isTiedAtCut = ranking[wanted.length]?.marks === ranking[wanted.length - 1]?.marks;
  const leaders = ranking.slice(0, wanted.length).map(({ seat }) => seat);
  const named = side === 'ligan' && isTiedAtCut ? [] : leaders.sort((a, b) => a - b);
  return { side, named, hit: wanted.every((seat) => named.includes(seat)) };
}

/** Most marks first. The sort is stable, so among equals the seat named earliest leads. */
function rank(guesses: Guess[]): { seat: number; marks: number }[] {
  const counts = new Map<number, number>();
  for (const { picks } of guesses) {
    for (const seat of picks) counts.set(seat, (counts.get(seat) ?? 0) + 1);
  }
  return [...counts].map(([seat, marks]) => ({ seat, marks })).sort((a, b) => b.marks - a.marks);
}
