import type { Attempt } from '@golare/game';
import type { DeedKey, Observation } from '../planning/observation.ts';
import { type HeardStatement, profileAt, type Scene } from '../scene.ts';

// What each kind of fact claims, worked out from the public moves and the statements alone. None of
// it uses the code that finds the facts.

/** A fact beside the game that it was told in. */
export interface Case extends Observation {
  readonly scene: Scene;
}

type Check = (fact: Case) => boolean;

export function attemptsOf({ scene, round }: Case): readonly Attempt[] {
  return scene.view.rounds[round - 1]?.attempts ?? [];
}

/** The ballot that a fact is about: by its number, or else by its Capo. */
export function ballotOf(fact: Case): Attempt | undefined {
  return attemptsOf(fact).find(({ number, capo }) =>
    fact.attempt ? number === fact.attempt : capo === (fact.other ?? fact.seat),
  );
}

/** The same for its team, which is known before the ballot closes. */
function teamOf(fact: Case): readonly number[] {
  const { phase } = fact.scene.view;
  return ballotOf(fact)?.team ?? (phase.step === 'vote' ? phase.team : []);
}

export function saidBy({ scene }: Case, seat: number | undefined, kind: RegExp): HeardStatement[] {
  return scene.statements.filter((said) => said.seat === seat && kind.test(said.kind));
}

/** All that one player has said for or against another, as a string of `+` and `-`. */
function opinions(fact: Case, from: number | undefined, of: number | undefined): string {
  return saidBy(fact, from, /accuses|vouches/)
    .filter(({ about }) => about === of)
    .map(({ kind }) => (kind === 'vouches' ? '+' : '-'))
    .join('');
}

function reported(fact: Case, from: number | undefined, of: number | undefined): unknown {
  return saidBy(fact, from, /reports/).findLast(({ about }) => about === of)?.value;
}

const voteOf = (fact: Case): unknown => ballotOf(fact)?.votes[fact.seat];
const roundOf = ({ scene, round }: Case) => scene.view.rounds[round - 1];
const profileOf = ({ scene, seat }: Case) => profileAt(scene, seat);
const roleOf = (fact: Case, seat = fact.seat): unknown =>
  saidBy(fact, seat, /claims_role/).at(-1)?.value;

const thinks =
  (pattern: RegExp): Check =>
  (fact) =>
    pattern.test(opinions(fact, fact.seat, fact.other));
const mutual =
  (pattern: RegExp): Check =>
  (fact) =>
    thinks(pattern)(fact) && pattern.test(opinions(fact, fact.other, fact.seat));
const wished =
  (kind: string): Check =>
  (fact) =>
    saidBy(fact, fact.seat, /wants/).findLast(({ about }) => about === (fact.other ?? fact.seat))
      ?.kind === kind;
const changed =
  (kind: string): Check =>
  (fact) =>
    profileOf(fact)?.anomalies.some((anomaly) => anomaly.kind === kind) ?? false;
const promised: Check = (fact) =>
  saidBy(fact, fact.seat, /promises/)
    .filter(({ step }) => step === 'nomination' || step === 'vote')
    .findLast(({ round, attempt }) => round === fact.round && attempt === fact.attempt)?.value ===
  fact.promised;
const ledToFailure: Check = (fact) =>
  ballotOf(fact)?.result === 'approved' && roundOf(fact)?.outcome === 'fail';
const wasOnJob =
  (outcome: string): Check =>
  (fact) =>
    roundOf(fact)?.outcome === outcome && (roundOf(fact)?.team?.includes(fact.seat) ?? false);
const accusesMember: Check = (fact) =>
  thinks(/-$/)(fact) && teamOf(fact).includes(fact.other ?? -1);
const reportedGuilty: Check = (fact) => reported(fact, fact.seat, fact.other) === 'golare';

export const FACTS: Readonly<Record<DeedKey, Check>> = {
  broke_promise: (fact) => promised(fact) && !!voteOf(fact) && voteOf(fact) !== fact.promised,
  kept_promise: (fact) => promised(fact) && voteOf(fact) === fact.promised,
  promises_vote: (fact) => promised(fact) && !ballotOf(fact),
  claims_role: (fact) => roleOf(fact) === 'hogra_hand',
  claims_loyalty: (fact) => roleOf(fact) === 'akta',
  claims_guilt: (fact) => roleOf(fact) === 'golare',
  rival_claims: (fact) =>
    roleOf(fact) === 'hogra_hand' && roleOf(fact, fact.other) === 'hogra_hand',
  reports_spaning: reportedGuilty,
  reported_on: reportedGuilty,
  reports_clean: (fact) => reported(fact, fact.seat, fact.other) === 'clean',
  rival_reports: (fact) =>
    [fact.seat, fact.other]
      .map((seat) => reported(fact, seat, fact.third))
      .sort()
      .join() === 'clean,golare',
  two_reports: (fact) =>
    new Set(saidBy(fact, fact.seat, /reports/).map(({ about, value }) => `${about} ${value}`))
      .size > 1,
  accuses: thinks(/-$/),
  talked_about: thinks(/-$/),
  vouches: thinks(/\+$/),
  flipped: thinks(/\+-+$/),
  came_round: thinks(/-\++$/),
  pact: mutual(/\+$/),
  feud: mutual(/-$/),
  same_target: (fact) =>
    [fact.seat, fact.other].every((seat) => opinions(fact, seat, fact.third).endsWith('-')),
  backed_suspect: (fact) => accusesMember(fact) && voteOf(fact) === 'ja',
  picked_suspect: (fact) =>
    accusesMember(fact) && (ballotOf(fact) ?? fact.scene.view).capo === fact.seat,
  wants_on_team: wished('wants_on_team'),
  volunteers: wished('wants_on_team'),
  wants_off_team: wished('wants_off_team'),
  wanted_off: wished('wants_off_team'),
  begs_off: wished('wants_off_team'),
  says_away: (fact) => saidBy(fact, fact.seat, /says_away/).length > 0,

  defensive: (fact) => (profileOf(fact)?.tones.defensiv ?? 0) > 1,
  chaotic: (fact) => (profileOf(fact)?.tones.kaotisk ?? 0) > 1,
  chatty: (fact) => (profileOf(fact)?.stats.roundMessages ?? 0) >= 7,
  calm: (fact) =>
    !!profileOf(fact)?.stats.roundMessages && saidBy(fact, fact.seat, /accuses/).length === 0,
  never_spoke: (fact) => profileOf(fact)?.stats.messages === 0,
  long_silence: (fact) => !!profileOf(fact) && (profileOf(fact)?.stats.hoursSinceLast ?? 6) >= 6,
  went_quiet: changed('plötsligt tyst'),
  fading: changed('blir tystare'),
  lashed_out: changed('aggressionstopp'),
  woke_up: changed('plötsligt aktiv'),

  voted_yes: (fact) => voteOf(fact) === 'ja',
  voted_no: (fact) => voteOf(fact) === 'nej',
  lone_no: (fact) =>
    voteOf(fact) === 'nej' && ballotOf(fact)?.votes.filter((vote) => vote !== 'ja').length === 1,
  no_to_own_team: (fact) => voteOf(fact) === 'nej' && teamOf(fact).includes(fact.seat),
  skipped_vote: (fact) => voteOf(fact) === null,
  votes_alike: ({ scene, seat, other = -1 }) =>
    scene.view.rounds.every(({ attempts }) =>
      attempts.every(({ votes }) => votes[seat] === votes[other]),
    ),
  backed_failure: (fact) => voteOf(fact) === 'ja' && ledToFailure(fact),
  foresaw_failure: (fact) => voteOf(fact) === 'nej' && ledToFailure(fact),
  on_failed_job: wasOnJob('fail'),
  on_clean_job: wasOnJob('success'),
  picked_self: (fact) => teamOf(fact).includes(fact.seat),
  picked: (fact) => teamOf(fact).includes(fact.seat),
  left_out: (fact) => teamOf(fact).length > 0 && !teamOf(fact).includes(fact.seat),
  capo_rejected: (fact) => ballotOf(fact)?.result === 'rejected',
  capo_timed_out: (fact) => ballotOf(fact)?.result === 'timed_out',
  waiting: ({ scene: { view }, other }) => view.phase.step === 'nomination' && view.capo === other,
};
