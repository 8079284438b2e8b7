import type { Random } from '@golare/game';
import type { Narration } from '@golare/screens';
import { type Scene, usersAt } from '../scene.ts';
import { isKnown } from './news.ts';
import { type Observation, type ObservationKind, seatsIn, traitsOf } from './observation.ts';
import { observeSaid } from './observe-said.ts';
import { drawPublicNews, publicNews } from './plan-remark.ts';
import type { NarrationPlan } from './plans.ts';
import { advanceStory } from './story.ts';

export interface NarrationRequest {
  readonly scene: Scene;
  readonly narration: Pick<Narration, 'scene' | 'round'>;
  readonly random: Random;
}

/** The votes that a result casts a new light on. The team itself is printed below the prose. */
const IN_HINDSIGHT: readonly ObservationKind[] = [
  'broke_promise',
  'backed_suspect',
  'backed_failure',
  'foresaw_failure',
  'lone_no',
  'voted_no',
  'no_to_own_team',
  'skipped_vote',
  'capo_timed_out',
];

/** How a player came out of the last round, for a mission with no chat to tell of. */
const STANDING: readonly ObservationKind[] = ['on_failed_job', 'on_clean_job', 'capo_rejected'];

/** The next passage of the game's one story. */
export function planNarration(request: NarrationRequest): NarrationPlan {
  const { scene, narration } = request;
  const looksBack = narration.scene === 'reveal' || narration.scene === 'finale';
  const story = advanceStory(scene, looksBack ? narration.round : narration.round - 1);
  const ending = narration.scene === 'finale' ? scene.view.ending : null;
  const observation = drawPublicNews(scene, newsFor(request), request.random);
  return {
    v: 1,
    kind: 'narration',
    round: narration.round,
    about: usersAt(scene, seatsIn([observation])),
    temper: story.mood,
    scene: narration.scene,
    arc: story.storyArc,
    outcomes: story.roundSummaries.map(({ outcome }) => outcome),
    winner: ending?.winner ?? null,
    turned: ending?.lastChance?.hit ?? false,
    observation,
  };
}

/** All that a passage may tell of the group. Its plan draws one of these. */
export function newsFor({ scene, narration }: Omit<NarrationRequest, 'random'>): Observation[] {
  const { scene: kind, round } = narration;
  if (kind === 'reveal') return hindsight(publicNews(scene, round), round);
  return kind === 'mission' && round > 1 ? relations(scene, round) : [];
}

/** The round's votes, but for those that only repeat the round before. */
function hindsight(news: Observation[], round: number): Observation[] {
  const isHabit = ({ kind, seat }: Observation): boolean =>
    news.some((old) => old.round < round && old.kind === kind && old.seat === seat);
  return news.filter(
    (seen) => seen.round === round && IN_HINDSIGHT.includes(seen.kind) && !isHabit(seen),
  );
}

/** How the group gets along: what was first said in the last round, or else a habit or a result. */
function relations(scene: Scene, round: number): Observation[] {
  const news = publicNews(scene, round);
  // Promises and wishes were about an earlier team, and the reveals tell of the ballots.
  const lasting = news.filter(
    (seen) => traitsOf(seen).standing && !IN_HINDSIGHT.includes(seen.kind),
  );
  // The first mission with news is the second, so the lobby and round 1 are both new to it.
  const statements = scene.statements.filter((said) => Math.max(said.round, 1) < round - 1);
  const old = observeSaid({ ...scene, statements });
  const said = lasting.filter(
    (seen) => seen.lineIds && seen.round === round - 1 && !isKnown(seen, old),
  );
  if (said.length > 0) return said;

  // Each seat has one mission, so that a habit is told once.
  const missions = scene.view.rules.maxRounds - 1;
  const habits = lasting.filter(
    ({ seat, other = seat, lineIds }) =>
      !lineIds && Math.min(seat, other) % missions === round % missions,
  );
  if (habits.length > 0) return habits;
  return news.filter((seen) => seen.round === round - 1 && STANDING.includes(seen.kind));
}
