import type { Random } from '@golare/game';
import type { Narration } from '../../screens/draft.ts';
import { type Scene, usersAt } from '../scene.ts';
import { type Observation, type ObservationKind, seatsIn, traitsOf } from './observation.ts';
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
  'backed_failure',
  'foresaw_failure',
  'lone_no',
  'voted_no',
  'no_to_own_team',
  'skipped_vote',
  'capo_timed_out',
];

/** The next passage of the game's one story. */
export function planNarration(request: NarrationRequest): NarrationPlan {
  const { scene, narration } = request;
  const looksBack = narration.scene === 'reveal' || narration.scene === 'finale';
  const story = advanceStory(scene, looksBack ? narration.round : narration.round - 1);
  const ending = narration.scene === 'finale' ? scene.view.ending : null;
  const observation = drawPublicNews(scene, dynamics(request), request.random);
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

/** A reveal looks back at the round's votes, and a mission at how the group gets along. */
function dynamics({ scene, narration: { scene: kind, round } }: NarrationRequest): Observation[] {
  if (kind === 'opening' || kind === 'finale') return [];
  return publicNews(scene, round).filter((seen) =>
    kind === 'reveal'
      ? seen.round === round && IN_HINDSIGHT.includes(seen.kind)
      : traitsOf(seen).source === 'chat' || seen.kind === 'votes_alike',
  );
}
