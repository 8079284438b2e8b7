import { lines, nameHtml, paragraphs } from '@golare/screens/html';
import { blanksOf, clauseOf, fill, type Telling } from './languages/blanks.ts';
import { PACKS } from './languages/packs.ts';
import { type Observation, seatsIn, traitsOf } from './planning/observation.ts';
import type { Truth, WhisperPlan } from './planning/plans.ts';
import { type Scene, usersAt } from './scene.ts';

export interface Debrief {
  readonly userId: number;
  /** Telegram HTML. */
  readonly text: string;
}

const WORST_FIRST: readonly Truth[] = ['lie', 'half_truth', 'truth'];

/** Once the game has ended, tells each player how true the whispers that reached them were. */
export function debrief(scene: Scene): Debrief[] {
  const { status, seats, language } = scene.view;
  if (status !== 'ended') return [];
  const pack = PACKS[language];
  return seats.flatMap(({ seat, userId }) => {
    const plans = scene.whispers
      .filter(({ plan, delivered }) => delivered && plan.userId === userId)
      .map(({ plan }) => plan);
    const worst = WORST_FIRST.find((level) => plans.some(({ truth }) => truth === level));
    if (userId === null || worst === undefined) return [];
    const telling = { pack, scene, name: nameHtml, listener: seat };
    const verdicts = lines(...plans.map((plan) => verdictOn(plan, telling)));
    return [
      { userId, text: paragraphs(pack.debrief.title, verdicts, pack.debrief.signOffs[worst]) },
    ];
  });
}

function verdictOn({ truth, gossip, subject, round }: WhisperPlan, telling: Telling): string {
  const { verdicts, withheld } = telling.pack.debrief;
  const blanks = blanksOf(telling, { seat: subject, round });
  const clause =
    gossip && mayRepeat(gossip, telling.scene) ? clauseOf(telling, gossip) : fill(withheld, blanks);
  return fill(verdicts[truth], { ...blanks, round: String(round), clause });
}

/** Somebody may have withdrawn their consent since the whisper went out. */
function mayRepeat(seen: Observation, scene: Scene): boolean {
  const { source, pair } = traitsOf(seen);
  const speakers = usersAt(scene, pair ? seatsIn([seen]) : [seen.seat]);
  return source === 'table' || speakers.every((userId) => scene.listening.includes(userId));
}
