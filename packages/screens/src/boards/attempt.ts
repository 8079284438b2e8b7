import type { Attempt, PublicView, Turn } from '@golare/game';

export function isCurrent(view: PublicView, { round, attempt }: Turn): boolean {
  return view.round === round && view.attempt === attempt;
}

/** Undefined while the attempt is open, and if the game ended during it. */
export function finishedAttempt(view: PublicView, { round, attempt }: Turn): Attempt | undefined {
  return view.rounds[round - 1]?.attempts[attempt - 1];
}
