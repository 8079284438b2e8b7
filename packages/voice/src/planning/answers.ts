import { profileAt, type Scene, seatOfUser } from '../scene.ts';
import type { RemarkPlan } from './plans.ts';

/** In game hours. An answer any sooner would look like a reflex, and any later like a mistake. */
const WAIT = { least: 0.25, most: 12 };

/** The latest line aimed at Guzman for which this is the first slot. */
export function lineToAnswer(scene: Scene): RemarkPlan['answers'] {
  const { chat, remarks, now, hoursBetween } = scene;
  const isDue = (at: number, then: number): boolean =>
    at < then && hoursBetween(at, then) >= WAIT.least;
  const due = chat
    .filter(({ toGuzman, at }) => toGuzman && isDue(at, now) && hoursBetween(at, now) <= WAIT.most)
    .filter(({ id, at }) =>
      remarks.every((past) => past.plan.answers?.lineId !== id && !isDue(at, past.at)),
    )
    .toSorted((a, b) => a.at - b.at)
    .flatMap(({ id, userId }) => {
      const seat = seatOfUser(scene, userId);
      return seat !== undefined && profileAt(scene, seat) ? [{ lineId: id, seat }] : [];
    });
  return due.at(-1) ?? null;
}
