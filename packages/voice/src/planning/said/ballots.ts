import type { PublicView, Vote } from '@golare/game';
import type { HeardStatement } from '../../scene.ts';

/** A team that has been put to the vote. */
export interface TeamBallot {
  readonly round: number;
  readonly attempt: number;
  readonly capo: number;
  readonly team: readonly number[];
  /** Null while it is open, since the votes are secret until then. */
  readonly votes: readonly (Vote | null)[] | null;
}

/** The game's ballots so far, in order. An attempt whose Capo ran out of time had none. */
export function ballotsOf({ rounds, phase, round, attempt, capo }: PublicView): TeamBallot[] {
  const closed = rounds.flatMap(({ number, attempts }) =>
    attempts
      .filter(({ result }) => result !== 'timed_out')
      .map(({ number: attempt, capo, team, votes }) => ({
        round: number,
        attempt,
        capo,
        team,
        votes,
      })),
  );
  if (phase.step !== 'vote' || capo === null) return closed;
  return [...closed, { round, attempt, capo, team: phase.team, votes: null }];
}

/** Whether something was said before a ballot opened, while it was open, or after it closed. */
export function timingOf(said: HeardStatement, ballot: TeamBallot): 'before' | 'during' | 'after' {
  const order = said.round - ballot.round || said.attempt - ballot.attempt;
  if (order !== 0) return order < 0 ? 'before' : 'after';
  if (said.step === 'nomination') return 'before';
  return said.step === 'vote' ? 'during' : 'after';
}

/** Whether something was said while a team was being picked or voted on. */
export function isAboutOpenTeam({ step }: HeardStatement): boolean {
  return step === 'nomination' || step === 'vote';
}
