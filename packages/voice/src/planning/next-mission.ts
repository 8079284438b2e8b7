import { createHash } from 'node:crypto';
import { z } from 'zod';
import { labelsOf, type Scene, unheardSeats } from '../scene.ts';
import { isSameNews, observationSchema } from './observation.ts';
import { newsFor } from './plan-narration.ts';

/** A mission that a model has worded before its round opened. It waits in `guzman_context`. */
export const nextMissionSchema = z.object({
  round: z.int(),
  /** The news that it tells. */
  observation: observationSchema.nullable(),
  /** The `tableDigest` of the scene that it was worded for. */
  table: z.string(),
  text: z.string(),
  /** The written lines that it spends once it is posted. */
  lines: z.array(z.string()).readonly(),
});
export type NextMission = z.infer<typeof nextMissionSchema>;

/** Sums up what a text's names and guards rest on: who sits where, and what may be said of them. */
export function tableDigest(scene: Scene): string {
  const { language, callOuts, seats } = scene.view;
  const people = seats.map(({ userId }) => userId);
  const facts = [language, callOuts, people, labelsOf(scene), unheardSeats(scene)];
  return createHash('sha256').update(JSON.stringify(facts)).digest('base64url');
}

/** Tells whether the same table could be told the same news, if the mission were planned now. */
export function stillFits({ round, observation, table }: NextMission, scene: Scene): boolean {
  if (table !== tableDigest(scene)) return false;
  const news = newsFor({ scene, narration: { scene: 'mission', round } });
  return observation ? news.some((seen) => isSameNews(seen, observation)) : news.length === 0;
}
