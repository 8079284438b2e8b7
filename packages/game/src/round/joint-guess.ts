import { tableOf } from '../editions/rules-of.ts';
import type { GameState, Guess, LastChanceResult, PhaseAt, Side } from '../model/state.ts';
import type { Showdown } from '../model/views.ts';
import { ROLES } from '../roles.ts';
import { roleOf, seatsWhere } from '../table/seats.ts';
import { otherSide, scoreOf } from './history.ts';

/** The terms on which both sides guess, once `behind` has lost on points. Null if it guesses alone. */
export function showdownOf(state: GameState, behind: Side): Showdown | null {
  const { showdown, golare } = tableOf(state);
  if (showdown === null) return null;
  return {
    ainaNames: behind === 'aina' ? 1 : golare,
    ifBothRight: scoreOf(state).aina >= showdown.ainaNeeds ? 'aina' : 'ligan',
  };
}

/** Settles Sista Chansen. */
export function judgeGuesses(
  state: GameState,
  { side, guesses }: PhaseAt<'last_chance'>,
): LastChanceResult {
  const showdown = showdownOf(state, side);
  if (showdown === null) {
    const answers = answersOf(state, side, guesses);
    const count = answers[0]?.picks.length ?? 0;
    const named = side === 'aina' ? mostNamed(answers, count) : agreedPicks(answers);
    return { side, named, hit: isRight(state, side, named), counter: null };
  }

  const guessOf = (guessers: Side): { named: number[]; right: boolean } => {
    const count = guessers === 'aina' ? showdown.ainaNames : tableOf(state).golare;
    const named = mostNamed(peopleFirst(answersOf(state, guessers, guesses)), count);
    return { named, right: isRight(state, guessers, named) };
  };
  const { named, right } = guessOf(side);
  const counter = guessOf(otherSide(side));
  const blocked = right && counter.right && showdown.ifBothRight !== side;
  return { side, named, hit: right && !blocked, counter: { ...counter, blocked } };
}

function answersOf(state: GameState, side: Side, guesses: readonly Guess[]): Guess[] {
  return guesses.filter(({ seat }) => {
    const role = ROLES[roleOf(state, seat)];
    // If the tip-off could be marked in secret, the loyal would leave the answer to Högra Hand.
    return role.side === side && !(role.getsTipOff && tableOf(state).tipOff);
  });
}

/** Stand-ins cannot confer and answer within moments, so they count only if no person has answered. */
function peopleFirst(answers: Guess[]): Guess[] {
  const people = answers.filter(({ byStandIn }) => !byStandIn);
  return people.length > 0 ? people : answers;
}

function isRight(state: GameState, side: Side, named: readonly number[]): boolean {
  const wanted = seatsWhere(state, (_, seat) => {
    const role = ROLES[roleOf(state, seat)];
    return role.wantedInLastChance && role.side !== side;
  });
  return wanted.every((seat) => named.includes(seat));
}

/** Counts each answer's first marks. The sort is stable, so among equals the earliest named leads. */
function mostNamed(answers: Guess[], count: number): number[] {
  const counts = new Map<number, number>();
  for (const { picks } of answers) {
    for (const seat of picks.slice(0, count)) counts.set(seat, (counts.get(seat) ?? 0) + 1);
  }
  const ranking = [...counts].sort(([, a], [, b]) => b - a).map(([seat]) => seat);
  return ranking.slice(0, count);
}

/** The loyal's answer where they guess alone: all who answer must mark the same seats. */
function agreedPicks(answers: Guess[]): number[] {
  const first = answers[0]?.picks ?? [];
  return answers.every(({ picks }) => picks.every((seat) => first.includes(seat))) ? first : [];
}
