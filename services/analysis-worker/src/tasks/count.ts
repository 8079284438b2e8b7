import { setImmediate as nextTurn } from 'node:timers/promises';
import { plural } from '@golare/runtime';
import type { Effects, TallyEffect, WorkOf } from '@golare/store';
import { type ChatBatch, tallyOf } from '../analysis/read-chat.ts';

/**
 * Counts a batch of chat lines, which may come from many games. Other work runs between the games,
 * since a long count would hold back missions, and make connections seem dead.
 */
export async function countLines(batches: readonly ChatBatch[]): Promise<Effects> {
  const tallies: TallyEffect[] = [];
  for (const batch of batches) {
    if (tallies.length > 0) await nextTurn();
    tallies.push(tallyOf(batch));
  }
  const readings = tallies.flatMap((tally) => tally.readings);
  return {
    erasures: Object.fromEntries(batches.map(({ gameId, erasures }) => [gameId, erasures])),
    tally: { readings, counters: tallies.flatMap((tally) => tally.counters) },
    result: { summary: `Counted ${plural(readings.length, 'line')}` },
  };
}

/** Counts nothing, and leaves each half of the batch to a task of its own. */
export function splitCount(key: string, work: WorkOf<'count'>): Effects {
  const { messageIds: ids } = work;
  const half = Math.ceil(ids.length / 2);
  return {
    erasures: {},
    tasks: [ids.slice(0, half), ids.slice(half)].map((messageIds, index) => ({
      key: `${key}/${index + 1}`,
      queue: 'message-captured',
      payload: { ...work, messageIds },
    })),
    result: { summary: `Split ${ids.length} lines in two, since some could not be counted` },
  };
}
