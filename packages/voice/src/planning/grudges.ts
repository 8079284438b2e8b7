import {
  type Grudge,
  type GrudgeKind,
  grudgesOf,
  type SequelKind,
  seededRandom,
  sequelsOf,
  shuffled,
} from '@golare/game';
import type { Scene } from '../scene.ts';

// Grudges are drawn by the game's public id and never stored, so an erased result leaves none.

const MOST = { aloud: 2, whispered: 3 };

/** The kinds that go first, since they make the best story. */
const BITTER: readonly (GrudgeKind | SequelKind)[] = [
  'betrayed',
  'golare_streak',
  'betrayed_again',
  'avenged',
];

export function openingGrudges(scene: Scene): Grudge[] {
  return toldAloud(scene, grudgesOf(scene.view, scene.earlierGames));
}

export function finaleSequels(scene: Scene): Grudge<SequelKind>[] {
  return toldAloud(scene, sequelsOf(scene.view, scene.earlierGames));
}

/** The grudge in a player's first whisper, if they are among the few who get one. */
export function whisperedGrudge(
  scene: Scene,
  to: { seat: number; serial: number },
): Grudge | undefined {
  if (to.serial > 0) return undefined;
  const listenerOf = ({ seat, other = seat }: Grudge): number => other;
  const grudges = inOrder(grudgesOf(scene.view, scene.earlierGames), `whispered ${scene.view.id}`);
  return varied(grudges, (grudge) => [listenerOf(grudge)])
    .slice(0, MOST.whispered)
    .find((grudge) => listenerOf(grudge) === to.seat);
}

/** A group that has switched call-outs off hears none, since each names a player. */
function toldAloud<Kind extends GrudgeKind | SequelKind>(
  { view }: Scene,
  grudges: Grudge<Kind>[],
): Grudge<Kind>[] {
  if (!view.callOuts) return [];
  const ordered = inOrder(grudges, `aloud ${view.id}`);
  return varied(ordered, ({ seat, other = seat }) => [seat, other]).slice(0, MOST.aloud);
}

function inOrder<T extends Grudge<GrudgeKind | SequelKind>>(grudges: T[], seed: string): T[] {
  const rank = ({ kind }: T): number => Number(BITTER.includes(kind));
  return shuffled(grudges, seededRandom(seed)).sort((a, b) => rank(b) - rank(a));
}

/** Leaves out each grudge that shares its kind, or one of `seatsOf`, with one that is kept. */
function varied<T extends Grudge<string>>(grudges: T[], seatsOf: (grudge: T) => number[]): T[] {
  const taken = new Set<string | number>();
  return grudges.filter((grudge) => {
    const marks = [grudge.kind, ...seatsOf(grudge)];
    if (marks.some((mark) => taken.has(mark))) return false;
    for (const mark of marks) taken.add(mark);
    return true;
  });
}
