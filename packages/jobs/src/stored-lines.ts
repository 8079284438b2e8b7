import { plural } from '@golare/runtime';
import type { Store, StoredLine, TaskRecord, Work } from '@golare/store';

/** Loads those of the lines that have not been purged, by id. */
export async function storedLines(
  { analysis }: Pick<Store, 'analysis'>,
  ids: readonly number[],
): Promise<Map<number, StoredLine>> {
  const chats = ids.length > 0 ? await analysis.loadLines(ids) : [];
  return new Map(chats.flatMap(({ lines }) => lines.map((line) => [line.id, line])));
}

/** Gives a note if the chat lines that a task read have been deleted. */
export function purgeNote(work: Work | undefined, record: TaskRecord): string | null {
  const kept = record.result ? ', so the stored result is kept' : '';
  if (work?.kind === 'count') {
    const total = work.messageIds.length;
    const gone = total - record.lines.length;
    return gone > 0 ? `It has had ${gone} of ${plural(total, 'chat line')} purged${kept}.` : null;
  }
  return record.gameStatus === 'ended'
    ? `Its game has ended and the chat has been purged${kept}.`
    : null;
}
