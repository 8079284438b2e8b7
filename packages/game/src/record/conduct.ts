import type { Attempt, Side, Vote } from '../model/state.ts';
import type { Ending, PublicSeat, PublicView } from '../model/views.ts';
import { ROLES, sideOf } from '../roles.ts';

/** A team that was put to the vote, as one seat took part in it. */
export interface Ballot {
  result: 'success' | 'fail' | 'rejected';
  /** Its rejection ended the round in kaos. */
  causedKaos: boolean;
  hadGolare: boolean;
  golaCount: number;
  votes: Record<Vote, number>;
  vote: Vote | null;
  wasCapo: boolean;
  /** The seat went on the job, so the team was approved. */
  went: boolean;
  golade: boolean;
}

/** What one seat did in a game that has ended. The finale makes all of it public. */
export interface Conduct {
  side: Side;
  won: boolean;
  isHograHand: boolean;
  ballots: Ballot[];
  /** Whether each side's guess in Sista Chansen named the seat. Null if that side made none. */
  namedBy: Record<Side, boolean | null>;
  pointsToWin: number;
}

/** Whether every move of a seat was made by the person who holds it. */
export function isSelfPlayed({ userId, timesCovered, timesOffered }: PublicSeat): boolean {
  return userId !== null && timesCovered === 0 && timesOffered === 0;
}

/** Null until the game has been won. */
export function conductOf(view: PublicView, seat: number): Conduct | null {
  const { ending } = view;
  const role = ending?.roles[seat];
  if (!ending?.winner || !role) return null;
  const { side, base } = ROLES[role];
  const namedBy = (guessers: Side): boolean | null => {
    const { lastChance } = ending;
    const named = (lastChance?.side === guessers ? lastChance : lastChance?.counter)?.named ?? [];
    return named.length > 0 ? named.includes(seat) : null;
  };
  return {
    side,
    won: side === ending.winner,
    isHograHand: base === 'hogra_hand',
    ballots: ballotsOf(view, ending, seat),
    namedBy: { ligan: namedBy('ligan'), aina: namedBy('aina') },
    pointsToWin: view.rules.pointsToWin,
  };
}

function ballotsOf({ rounds }: PublicView, { roles, golade }: Ending, seat: number): Ballot[] {
  return rounds.flatMap(({ number: round, attempts, outcome }) =>
    attempts
      .filter(({ result }) => result !== 'timed_out')
      .map((attempt): Ballot => {
        const isApproved = attempt.result === 'approved';
        const saboteurs = isApproved ? (golade[round - 1] ?? []) : [];
        const jobResult = outcome === 'success' ? 'success' : 'fail';
        return {
          result: isApproved ? jobResult : 'rejected',
          causedKaos: outcome === 'kaos_fail' && attempt === attempts.at(-1),
          hadGolare: roles.some((role, at) => sideOf(role) === 'aina' && attempt.team.includes(at)),
          golaCount: saboteurs.length,
          votes: { ja: countOf(attempt, 'ja'), nej: countOf(attempt, 'nej') },
          vote: attempt.votes[seat] ?? null,
          wasCapo: attempt.capo === seat,
          went: isApproved && attempt.team.includes(seat),
          golade: saboteurs.includes(seat),
        };
      }),
  );
}

function countOf({ votes }: Attempt, vote: Vote): number {
  return votes.filter((cast) => cast === vote).length;
}
