import type { Side } from '../model/state.ts';
import type { PublicView } from '../model/views.ts';
import { type Ballot, type Conduct, conductOf, isSelfPlayed } from './conduct.ts';
import { TITLE_IDS, type TitleId } from './title-ids.ts';

type Test = (conduct: Conduct) => boolean;

const on =
  (side: Side, test: Test): Test =>
  (conduct) =>
    conduct.side === side && test(conduct);

const once =
  (test: (ballot: Ballot) => boolean): Test =>
  ({ ballots }) =>
    ballots.some(test);

/** Whether there are at least `fewest` ballots, and the test holds for them all. */
function allOf(ballots: Ballot[], fewest: number, test: (ballot: Ballot) => boolean): boolean {
  return ballots.length >= fewest && ballots.every(test);
}

const went = (ballot: Ballot): boolean => ballot.went;
const golade = (ballot: Ballot): boolean => ballot.golade;
const failed = ({ result }: Ballot): boolean => result === 'fail';
const succeeded = ({ result }: Ballot): boolean => result === 'success';
const saidYes = ({ vote }: Ballot): boolean => vote === 'ja';
const saidNo = ({ vote }: Ballot): boolean => vote === 'nej';
/** The team was rejected, and would have gone had this seat voted for it. */
const stoppedIt = (ballot: Ballot): boolean =>
  ballot.result === 'rejected' &&
  saidNo(ballot) &&
  ballot.votes.ja > 0 &&
  ballot.votes.nej - ballot.votes.ja <= 1;

const EARNED: Readonly<Record<TitleId, Test>> = {
  loneNo: on(
    'ligan',
    once((ballot) => failed(ballot) && saidNo(ballot) && ballot.votes.nej === 1),
  ),
  serialSnitch: ({ won, ballots }) => won && allOf(ballots.filter(went), 2, golade),
  crocodileTears: once((ballot) => golade(ballot) && saidNo(ballot)),
  cleanHands: on('aina', ({ won, ballots }) => won && !ballots.some(golade)),
  doubleBooked: once((ballot) => golade(ballot) && ballot.golaCount > 1),
  arsonist: on(
    'aina',
    once((ballot) => ballot.causedKaos && saidNo(ballot)),
  ),
  sleeper: ({ ballots }) => {
    const [first, ...later] = ballots.filter(went);
    return first !== undefined && succeeded(first) && !golade(first) && later.some(golade);
  },
  nose: on('ligan', ({ ballots }) => allOf(ballots.filter(failed), 2, saidNo)),
  insideJob: once((ballot) => golade(ballot) && ballot.wasCapo),
  invisible: ({ ballots, namedBy }) => ballots.some(golade) && namedBy.ligan === false,
  bouncer: on(
    'ligan',
    once((ballot) => ballot.hadGolare && stoppedIt(ballot) && !ballot.causedKaos),
  ),
  rock: on('ligan', ({ ballots }) => allOf(ballots.filter(went), 3, succeeded)),
  closer: on(
    'ligan',
    ({ won, ballots, pointsToWin }) =>
      won && ballots.filter(succeeded)[pointsToWin - 1]?.wasCapo === true,
  ),
  shadow: ({ isHograHand, namedBy }) => isHograHand && namedBy.aina === false,
  burned: ({ isHograHand, namedBy }) => isHograHand && namedBy.aina === true,
  decoy: on('ligan', ({ isHograHand, namedBy }) => !isHograHand && namedBy.aina === true),
  scapegoat: on('ligan', ({ namedBy }) => namedBy.ligan === true),
  jinx: on('ligan', ({ ballots }) => ballots.filter(went).filter(failed).length >= 2),
  blueEyed: on(
    'ligan',
    ({ ballots }) => ballots.filter(failed).length >= 2 && ballots.every(saidYes),
  ),
  brakePad: ({ ballots }) => ballots.filter(saidNo).length >= Math.max(4, ballots.length * 0.75),
  benchWarmer: ({ ballots }) =>
    allOf(
      ballots.filter(({ result }) => result !== 'rejected'),
      3,
      (job) => !went(job),
    ),
};

export function hasEarned(title: TitleId, conduct: Conduct): boolean {
  return EARNED[title](conduct);
}

/** Each seat's title in a game that was won. Only someone who made all its moves can earn one. */
export function titlesOf(view: PublicView): (TitleId | null)[] {
  return view.seats.map((holder) => {
    const conduct = isSelfPlayed(holder) ? conductOf(view, holder.seat) : null;
    return (conduct && TITLE_IDS.find((title) => hasEarned(title, conduct))) ?? null;
  });
}
