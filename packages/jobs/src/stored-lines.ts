import type { Store, StoredLine } from '@golare/store';

/** Loads those of the lines that have not been purged, by id. */
export async function storedLines(
  { analysis }: Pick<Store, 'analysis'>,
  ids: readonly number[],
): Promise<Map<number, StoredLine>> {
  const chats = ids.length > 0 ? await analysis.loadLines(ids) : [];
  return new Map(chats.flatMap(({ lines }) => lines.map((line) => [line.id, line])));
}
