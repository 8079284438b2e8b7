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
    .flatMap(({ id, userId, mentions, replyTo }) => {
      const seat = seatOfUser(scene, userId);
      if (seat === undefined || !profileAt(scene, seat)) return [];
      // Whoever a line answers counts as mentioned, although it may say nothing of them.
      const [named = null, ...more] = mentions.filter((other) => other !== replyTo);
      const about = more.length === 0 ? seatOfUser(scene, named) : undefined;
      return [{ lineId: id, seat, ...(about !== undefined && { about }) }];
    });
  return due.at(-1) ?? null;
}
