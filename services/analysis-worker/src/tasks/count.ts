import type { Effects, StoredChat } from '@golare/store';
import { tallyNewLines } from '../analysis/read-chat.ts';

/** Counts a batch of chat lines, which may come from many games. */
export function count(chats: readonly StoredChat[]): Effects {
  const tallies = chats.map(tallyNewLines);
  const readings = tallies.flatMap((tally) => tally.readings);
  return {
    erasures: Object.fromEntries(chats.map(({ gameId, erasures }) => [gameId, erasures])),
    tally: { readings, counters: tallies.flatMap((tally) => tally.counters) },
    result: { summary: `Counted ${readings.length} lines` },
  };
}
