import type { Attempt, PublicRound, PublicView } from '@golare/game';
import type { Observation, ObservationKind } from './observation.ts';

type Deed = Omit<Observation, 'round'>;

const MIN_BALLOTS_ALIKE = 3;

/** What picks, votes and results show, in `round` and the one before it. All of it is public. */
export function observeTable(view: PublicView, round: number): Observation[] {
  const seats = view.seats.map(({ seat }) => seat);
  const finished = view.rounds
    .filter(({ number }) => number === round || number === round - 1)
    .flatMap((played) => deedsIn(played, seats).map((deed) => ({ ...deed, round: played.number })));
  const open = [...openDeeds(view, seats), ...votingAlike(view, seats)];
  return [...finished, ...open.map((deed) => ({ ...deed, round: view.round }))];
}

function deedsIn({ attempts, team, outcome }: PublicRound, seats: number[]): Deed[] {
  const onJob = outcome === 'fail' ? 'on_failed_job' : 'on_clean_job';
  return [
    ...attempts.flatMap((attempt) => deedsInAttempt(attempt, seats, outcome === 'fail')),
    ...(outcome === null ? [] : (team ?? [])).map((seat): Deed => ({ kind: onJob, seat })),
  ];
}

function deedsInAttempt(attempt: Attempt, seats: number[], jobFailed: boolean): Deed[] {
  const { capo, team, result } = attempt;
  if (result === 'timed_out') return [{ kind: 'capo_timed_out', seat: capo }];
  const voters = seats.filter((seat) => seat !== capo);
  const wentWrong = jobFailed && result === 'approved';
  return [
    ...picks(capo, team, seats),
    ...voters.map((seat) => ({ kind: voteOf(attempt, seat, wentWrong), seat, other: capo })),
    ...(result === 'rejected' ? [{ kind: 'capo_rejected' as const, seat: capo }] : []),
  ];
}

function voteOf({ votes, team }: Attempt, seat: number, wentWrong: boolean): ObservationKind {
  if (votes[seat] == null) return 'skipped_vote';
  if (votes[seat] === 'ja') return wentWrong ? 'backed_failure' : 'voted_yes';
  if (team.includes(seat)) return 'no_to_own_team';
  if (wentWrong) return 'foresaw_failure';
  return votes.every((vote, at) => at === seat || vote === 'ja') ? 'lone_no' : 'voted_no';
}

function picks(capo: number, team: number[], seats: number[]): Deed[] {
  return seats.flatMap((seat): Deed[] => {
    if (seat === capo) return team.includes(seat) ? [{ kind: 'picked_self', seat }] : [];
    return [{ kind: team.includes(seat) ? 'picked' : 'left_out', seat, other: capo }];
  });
}

function openDeeds({ phase, capo }: PublicView, seats: number[]): Deed[] {
  if (capo === null) return [];
  if (phase.step === 'vote') return picks(capo, phase.team, seats);
  if (phase.step !== 'nomination') return [];
  return seats
    .filter((seat) => seat !== capo)
    .map((seat) => ({ kind: 'waiting', seat, other: capo }));
}

/** Two players, and no third, who have voted the same way on every ballot. */
function votingAlike({ rounds }: PublicView, seats: number[]): Deed[] {
  const ballots = rounds.flatMap(({ attempts }) => attempts).filter(({ team }) => team.length > 0);
  if (ballots.length < MIN_BALLOTS_ALIKE) return [];
  return seats.flatMap((seat): Deed[] => {
    const alike = seats.filter(
      (other) =>
        other !== seat && ballots.every(({ votes }) => votes[seat] && votes[seat] === votes[other]),
    );
    return alike.length === 1 ? [{ kind: 'votes_alike', seat, other: alike[0] }] : [];
  });
}
