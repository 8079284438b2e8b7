import type { PublicView } from '@golare/game';
import type { HeardStatement } from '../../scene.ts';
import type { Observation } from '../observation.ts';
import type { TeamBallot } from './ballots.ts';
import { latestOf, restingOn } from './topic.ts';

/**
 * A promise belongs to the team that was being picked or voted on, and a later one replaces it.
 * One that is made between teams is about no ballot that Guzman can be sure of.
 */
export function promiseTopics(
  statements: readonly HeardStatement[],
  ballots: readonly TeamBallot[],
  view: PublicView,
): Observation[] {
  const ballotAt = (round: number, attempt: number): TeamBallot | undefined =>
    ballots.find((ballot) => ballot.round === round && ballot.attempt === attempt);
  const promises = statements.filter(({ kind, seat, value, round, attempt, step }) => {
    // The last vote closes a ballot at once, so a word about that vote may come just too late.
    const isLate = ballotAt(round, attempt - 1)?.votes?.[seat] === value;
    return kind === 'promises_vote' && (step === 'vote' || (step === 'nomination' && !isLate));
  });
  return latestOf(promises, ({ seat, round, attempt }) => `${seat} ${round} ${attempt}`).flatMap(
    (said) => {
      const ballot = ballotAt(said.round, said.attempt);
      const isToCome =
        said.round === view.round &&
        said.attempt === view.attempt &&
        view.phase.step === 'nomination';
      return ballot || isToCome ? promiseAt(said, ballot) : [];
    },
  );
}

function promiseAt(said: HeardStatement, ballot: TeamBallot | undefined): Observation[] {
  const { seat, value: promised } = said;
  if (promised !== 'ja' && promised !== 'nej') return [];
  const promise: Omit<Observation, 'kind'> = {
    seat,
    promised,
    attempt: said.attempt,
    ...restingOn([said]),
  };
  if (!ballot?.votes) return [{ kind: 'promises_vote', ...promise }];
  const vote = ballot.votes[seat];
  // Missing a ballot neither keeps a promise nor breaks it.
  if (vote == null) return [];
  return vote === promised
    ? [{ kind: 'promises_vote', variant: 'kept_promise', ...promise }]
    : [{ kind: 'broke_promise', ...promise }];
}
