import { foreseeRound } from '@golare/game';
import type { Effects, WorkOf } from '@golare/store';
import {
  type NextMission,
  nextMissionSchema,
  planNarration,
  stillFits,
  tableDigest,
} from '@golare/voice';
import { sceneOf } from '../analysis/scene.ts';
import { EXPIRED, type GameEffects, type GameTask, nothingToDo } from './game-task.ts';
import { rewordingOf } from './write.ts';

/** Has the model word a mission for the game as it will stand in the morning. */
export async function prepareMission(
  task: GameTask,
  { round }: WorkOf<'prepare'>,
): Promise<GameEffects> {
  const { stored, random } = task;
  const morning = foreseeRound(stored.state, round, random);
  if (!morning) return EXPIRED;
  const scene = sceneOf({ ...stored, state: morning.state }, morning.at);
  const plan = planNarration({ scene, narration: { scene: 'mission', round }, random });
  const words = await task.word(plan, scene, morning.at);
  // The offline voice takes no time, so it does better to wait for the latest news.
  if (words?.source !== 'model') return nothingToDo('Left the mission to the offline voice');

  const { text, lines } = words;
  const { observation } = plan;
  const nextMission: NextMission = { round, observation, table: tableDigest(scene), text, lines };
  return {
    context: [{ part: 'mission', asOf: round - 1, values: { nextMission } }],
    result: { summary: 'Worded the mission ahead (model)' },
  };
}

/**
 * Ends a preparation whose first try was lost, as to an erasure or a killed worker. That try may have
 * paid the model, so no other is made.
 */
export async function abandonPreparation(): Promise<Effects> {
  const summary = 'Left the mission to the offline voice, since the first try was lost';
  return { erasures: {}, result: { summary, expired: true } };
}

/**
 * Posts the mission that was worded ahead. If there is none, or it no longer fits, the offline voice
 * speaks: the model has had its turn, and is neither waited for nor paid again.
 */
export async function postPreparedMission(
  task: GameTask,
  work: WorkOf<'narrate'>,
): Promise<GameEffects> {
  const { stored, now, random } = task;
  const scene = sceneOf(stored, now);
  const ahead = nextMissionSchema.safeParse(stored.context.nextMission).data;
  // With this later `asOf`, the store also ignores a mission that a slow model words after now.
  const context: GameEffects['context'] = [
    { part: 'mission', asOf: work.round, values: { nextMission: null } },
  ];
  if (ahead?.round === work.round && stillFits(ahead, scene)) {
    const lines = ahead.lines.filter((line) => !stored.usedLines.includes(line));
    const words = { text: ahead.text, lines, source: 'model, ahead' };
    return { ...rewordingOf(work, words, now), context };
  }
  const words = await task.word(planNarration({ scene, narration: work, random }), scene, null);
  return { ...rewordingOf(work, words, now), context };
}
