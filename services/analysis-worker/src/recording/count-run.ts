import type { CountRun, StoredLine, TallyEffect } from '@golare/store';
import type { ChatBatch } from '../analysis/read-chat.ts';

/** Records how a batch was read. It names the lines by id, since they are purged one by one. */
export function countRunOf(batch: ChatBatch, tally: TallyEffect | undefined): CountRun {
  const { gameId, erasures, language, roster } = batch;
  return {
    v: 1,
    kind: 'count',
    gameId,
    erasures,
    language,
    roster,
    lines: batch.lines.map(({ line, hour, before, answered }) => ({
      id: line.id,
      hour,
      before: before.map(({ id }) => id),
      answered: answered?.id,
    })),
    counters: tally?.counters.filter((sum) => sum.gameId === gameId) ?? [],
  };
}

/** Lists the ids of all the lines that a count read, or read others beside. */
export function lineIdsOf({ lines }: CountRun): number[] {
  const ids = lines.flatMap(({ id, before, answered }) => [id, ...before, answered ?? id]);
  return [...new Set(ids)];
}

/** Rebuilds a recorded batch. It leaves out each line that is purged, or whose context is. */
export function batchOfRun(run: CountRun, stored: ReadonlyMap<number, StoredLine>): ChatBatch {
  const lines = run.lines.flatMap(({ id, hour, ...ids }) => {
    const line = stored.get(id);
    const before = ids.before.flatMap((earlier) => stored.get(earlier) ?? []);
    const answered = ids.answered === undefined ? undefined : stored.get(ids.answered);
    const isWhole = before.length === ids.before.length && answered?.id === ids.answered;
    return line && isWhole ? { line, hour, before, answered } : [];
  });
  return { ...run, lines };
}
