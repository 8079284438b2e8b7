import type { Footprint, Store, StoredScene, TaskRecord } from '@golare/store';

/**
 * Hides from a replayed task what it and later tasks wrote. Its handler would otherwise
 * find its own work done: its lines counted, its players whispered to, its phrases used up.
 */
export function rewind(analysis: Store['analysis'], record: TaskRecord): Store['analysis'] {
  return {
    async loadLines(ids) {
      return (await analysis.loadLines(ids)).map((chat) => ({
        ...chat,
        lines: chat.lines.map((line) => ({ ...line, reading: null })),
      }));
    },
    async loadScene(gameId) {
      const scene = await analysis.loadScene(gameId);
      return scene && rewindScene(scene, record);
    },
  };
}

function rewindScene(scene: StoredScene, { wroteSince, claimedAt }: TaskRecord): StoredScene {
  const since = (list: keyof Footprint): Set<unknown> =>
    new Set(wroteSince.flatMap((wrote): unknown[] => wrote[list]));
  const planned = since('whispers');
  const worded = since('messages');
  const relabelled = since('relabelled');
  const spent = since('usedLines');
  const wasThere = ({ at }: { at: number }): boolean => at <= (claimedAt ?? at);
  return {
    ...scene,
    statements: scene.statements.filter(wasThere),
    tips: scene.tips.filter(wasThere),
    lines: scene.lines
      .filter(wasThere)
      .map((line) => (relabelled.has(line.id) ? { ...line, relabelled: false } : line)),
    whispers: scene.whispers
      .filter(({ key }) => !planned.has(key))
      .map((was) => (worded.has(was.key) ? { ...was, text: null, delivered: false } : was)),
    remarks: scene.remarks.filter(({ key }) => !worded.has(key)),
    // The tone model's tokens are not counted, or its limit would stop the lines being read again.
    toneTokens: 0,
    usedLines: scene.usedLines.filter((line) => !spent.has(line)),
  };
}
