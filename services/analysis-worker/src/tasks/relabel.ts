import { relabelDelta } from '@golare/behavior';
import type { ModelClient } from '@golare/voice';
import { mergeCounters } from '../analysis/read-chat.ts';
import { type GameEffects, type GameJob, nothingToDo } from './job.ts';

/**
 * Asks the tone model to label each player's stored lines, and corrects the counters once a line.
 */
export async function relabel(job: GameJob, model: ModelClient | null): Promise<GameEffects> {
  const { gameId, state } = job.stored;
  const lines = job.stored.lines.filter(({ reading, relabelled }) => reading && !relabelled);
  const tones = await model?.relabelTones(
    { language: state.language, lines },
    { ledger: job.ledger },
  );
  if (!tones?.size) return nothingToDo('Kept the labels as they were');

  const changes = lines.flatMap(({ id, userId, round, reading }) => {
    const tone = tones.get(id);
    return reading && tone ? [{ id, userId, round, ...relabelDelta(reading, tone) }] : [];
  });
  return {
    tally: {
      readings: changes.map(({ id, reading }) => ({ id, reading, relabelled: true })),
      counters: mergeCounters(
        changes.map(({ userId, round, delta }) => ({ gameId, userId, round, counter: delta })),
      ),
    },
    result: { summary: `Relabelled ${changes.length} lines` },
  };
}
