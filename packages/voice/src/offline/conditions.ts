import type { Attempt, PublicView } from '@golare/game';
import { type DeedKey, deedKeyOf, type Observation, traitsOf } from '../planning/observation.ts';
import { isLively, profileAt, type Scene } from '../scene.ts';

/** What a line is drawn for. */
export interface Circumstances {
  readonly scene: Scene;
  /** The fact that it tells or follows, if any. */
  readonly seen?: Observation | null | undefined;
  /** The seat that is whispered to. */
  readonly listener?: number | undefined;
}

/** The fewest lines that are "again and again". */
const HABIT = 3;
const LATELY_HOURS = 4;

/** Open deeds that nobody takes for sabotage, and that vouch for no role or Spaning. */
const HARMLESS: readonly DeedKey[] = [
  'voted_no',
  'lone_no',
  'no_to_own_team',
  'voted_yes',
  'picked_self',
  'broke_promise',
  'promises_vote',
  'kept_promise',
  'accuses',
  'vouches',
  'flipped',
  'came_round',
  'wants_on_team',
  'wants_off_team',
  'volunteers',
  'begs_off',
];

/** What one player did on purpose, as against a manner, a silence or something that befell them. */
const DELIBERATE: readonly DeedKey[] = [
  ...HARMLESS,
  'backed_failure',
  'foresaw_failure',
  'backed_suspect',
  'picked_suspect',
  'talked_about',
  'wanted_off',
  'reported_on',
  'claims_role',
  'claims_loyalty',
  'claims_guilt',
  'reports_spaning',
  'reports_clean',
  'two_reports',
];

/** What makes the one who did it look bad. */
const BLUNDERS: readonly DeedKey[] = [
  'broke_promise',
  'no_to_own_team',
  'lone_no',
  'flipped',
  'came_round',
];

/** What sets players against each other. */
const QUARRELS: readonly DeedKey[] = [
  'accuses',
  'feud',
  'same_target',
  'flipped',
  'rival_claims',
  'rival_reports',
  'reports_spaning',
];

/** What a line may claim beyond its topic. It is drawn only where the claim holds. */
const CONDITIONS = {
  /** The fact is from before this round. */
  earlier: ({ scene, seen }) => !!seen && seen.round < scene.view.round,
  /** The fact is a public move, and cannot have been misheard. */
  onRecord: ({ seen }) => !!seen && traitsOf(seen).source === 'table',
  repeated: ({ seen }) => (seen?.lineIds?.length ?? 0) >= HABIT,
  deliberate: ({ seen }) => isAmong(DELIBERATE, seen),
  /** It was not aimed at the listener either. */
  harmless: ({ seen, listener }) => isAmong(HARMLESS, seen) && seen?.other !== listener,
  /** The fact, if there is one, says nothing of the listener. */
  notAccused: ({ seen, listener }) => seen?.other !== listener && seen?.third !== listener,
  blunder: ({ seen }) => isAmong(BLUNDERS, seen),
  discord: ({ seen }) => isAmong(QUARRELS, seen),
  promisedJa: ({ seen }) => seen?.promised === 'ja',
  promisedNej: ({ seen }) => seen?.promised === 'nej',
  /** The team in question fell, with at least as many against it as for it. */
  votedDown: (at) => {
    const { result, votes = [] } = attemptsAround(at).own ?? {};
    const [ja = 0, nej = 0] = ['ja', 'nej'].map((side) => votes.filter((v) => v === side).length);
    return result === 'rejected' && nej > 0 && nej >= ja;
  },
  approved: (at) => attemptsAround(at).own?.result === 'approved',
  /** The round had this ballot, and will have no other. */
  onlyBallot: (at) => {
    const { own, all } = attemptsAround(at);
    return own?.result === 'approved' && all.every(({ result }) => result !== 'rejected');
  },
  /** The Capo in question has yet to put up a team. */
  stillPicking: ({ scene: { view }, seen }) =>
    view.phase.step === 'nomination' && view.capo === seen?.other,
  /** The player has not written at all in this round. */
  silentToday: ({ scene, seen }) =>
    !!seen && profileAt(scene, seen.seat)?.stats.roundMessages === 0,
  /** Everybody else who is listened to has written in the last few hours. */
  othersTalk: ({ scene, seen }) =>
    scene.view.seats.every(({ seat }) => {
      const profile = seat === seen?.seat ? undefined : profileAt(scene, seat);
      return !profile || (profile.stats.hoursSinceLast ?? Infinity) <= LATELY_HOURS;
    }),
  /** No side has the points yet. */
  undecided: ({ scene: { view } }) => leadingScore(view) < view.rules.pointsToWin,
  /** Another team is sure to be picked, however this round ends. */
  teamToCome: ({ scene: { view } }) => {
    const isScored = view.rounds.at(-1)?.outcome != null;
    const needed = view.rules.pointsToWin - leadingScore(view);
    const isPicking = view.phase.step === 'nomination' && view.round < view.rules.maxRounds;
    return isPicking || needed > (isScored ? 0 : 1);
  },
  /** Everybody voted on the latest ballot. */
  fullBallot: ({ scene: { view } }) => {
    const ballots = view.rounds.flatMap(({ attempts }) => attempts);
    return ballots.findLast(({ team }) => team.length > 0)?.votes.every(Boolean) ?? false;
  },
  /** People have been writing in the last hour, or nobody has. */
  lively: ({ scene }) => isLively(scene),
  hushed: ({ scene }) => scene.analysis.mood.messagesLastHour === 0,
  /** Nobody has been heard to accuse anyone in this round. */
  peaceful: ({ scene: { statements, view } }) =>
    !statements.some(({ kind, round }) => kind === 'accuses' && round === view.round),
  mayName: ({ scene }) => scene.view.callOuts,
  mayNotName: ({ scene }) => !scene.view.callOuts,
} satisfies Record<string, (at: Circumstances) => boolean>;

export type Condition = keyof typeof CONDITIONS;

export function holds(needs: readonly Condition[], at: Circumstances): boolean {
  return needs.every((condition) => CONDITIONS[condition](at));
}

function isAmong(keys: readonly DeedKey[], seen: Circumstances['seen']): boolean {
  return !!seen && keys.includes(deedKeyOf(seen));
}

function leadingScore({ score }: PublicView): number {
  return Math.max(score.ligan, score.aina);
}

/** The finished attempts of a fact's round, and the one that it tells of. Nobody leads two. */
function attemptsAround({ scene, seen }: Circumstances): {
  own?: Attempt | undefined;
  all: Attempt[];
} {
  if (!seen) return { all: [] };
  const all = scene.view.rounds[seen.round - 1]?.attempts ?? [];
  const own = all.find(({ number, capo }) =>
    seen.attempt === undefined ? capo === (seen.other ?? seen.seat) : number === seen.attempt,
  );
  return { own, all };
}
