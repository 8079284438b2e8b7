import type { Rules } from '../editions/rules.ts';
import type { GameState, Round, Score, Side } from '../model/state.ts';
import { sideOf } from '../roles.ts';
import { roleOf } from '../table/seats.ts';

export function currentRound(state: GameState): Round {
  const round = state.rounds[state.rounds.length - 1];
  if (!round) throw new RangeError('The game has not started');
  return round;
}

export function updateRound(state: GameState, patch: Partial<Round>): GameState {
  return { ...state, rounds: state.rounds.with(-1, { ...currentRound(state), ...patch }) };
}

/** The seats whose Gola counts: a loyal player's does not. In seat order, which hides timing. */
export function saboteursOf(state: GameState, round: Round): number[] {
  return (round.team ?? []).filter(
    (seat) =>
      sideOf(roleOf(state, seat)) === 'aina' &&
      round.actions.some((action) => action.seat === seat && action.choice === 'gola'),
  );
}

export function scoreOf(state: GameState): Score {
  const score = { ligan: 0, aina: 0 };
  for (const { outcome } of state.rounds) {
    if (outcome !== null) score[outcome === 'success' ? 'ligan' : 'aina']++;
  }
  return score;
}

export function winnerOnPoints({ ligan, aina }: Score, { pointsToWin }: Rules): Side | null {
  if (ligan >= pointsToWin) return 'ligan';
  return aina >= pointsToWin ? 'aina' : null;
}

export function otherSide(side: Side): Side {
  return side === 'ligan' ? 'aina' : 'ligan';
}
