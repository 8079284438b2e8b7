import { seededRandom } from '@golare/game';
import { drawPicture } from '@golare/recap';
import type { Effects, Store, StoredScene, Task, Work } from '@golare/store';
import { createGuzman, type ModelClient } from '@golare/voice';
import { type LedgerParts, ledgerFor } from './ledger.ts';
import { count } from './tasks/count.ts';
import { type DrawParts, drawForMessage } from './tasks/draw.ts';
import { handleEvent } from './tasks/event.ts';
import type { GameEffects, GameJob } from './tasks/job.ts';
import { relabel } from './tasks/relabel.ts';
import { writeNarration, writeRemark, writeWhisper } from './tasks/write.ts';

export interface TaskHandlerParts extends LedgerParts {
  readonly store: Pick<Store, 'analysis' | 'outbound' | 'spend'>;
  readonly log: DrawParts['log'];
  readonly draw?: DrawParts['draw'];
  readonly clock: { now(): number };
  readonly model: ModelClient | null;
  readonly hasToneModel: boolean;
  /** This signal cuts model calls short, which leaves the wording to the offline voice. */
  readonly stopping?: AbortSignal;
}

/** Works out what a task does. It stores nothing but the cost of model calls. */
export type TaskHandler = (task: Pick<Task, 'key' | 'gameId'>, work: Work) => Promise<Effects>;

export function createTaskHandler(parts: TaskHandlerParts): TaskHandler {
  const { store, clock, model, metrics, log, draw = drawPicture, stopping: signal } = parts;
  const guzman = createGuzman({ model });

  function jobFor(stored: StoredScene, key: string): GameJob {
    const random = seededRandom(`${stored.seed}/${key}`);
    const budget = ledgerFor(stored.gameId, parts);
    // A held game spends nothing, since its players may never see the words.
    const ledger = stored.state.hold ? { ...budget, reserve: async () => null } : budget;
    return {
      stored,
      random,
      ledger,
      now: Math.floor(clock.now()),
      async word(plan, scene, deadline) {
        const words = await guzman.word(plan, scene, { ledger, random, deadline, signal });
        for (const guard of words?.rejections ?? []) metrics.guardRejections.inc({ guard });
        if (model && words?.fallback) metrics.fallbacks.inc({ reason: words.fallback });
        return words;
      },
    };
  }

  async function handle(
    job: GameJob,
    work: Exclude<Work, { kind: 'count' | 'draw' }>,
  ): Promise<GameEffects> {
    switch (work.kind) {
      case 'event':
        return handleEvent(job, work, parts.hasToneModel);
      case 'whisper':
        return writeWhisper(job, work);
      case 'remark':
        return writeRemark(job, work);
      case 'narrate':
        return writeNarration(job, work);
      case 'relabel':
        return relabel(job, work, model);
    }
  }

  return async ({ key, gameId }, work) => {
    if (work.kind === 'count') return count(await store.analysis.loadLines(work.messageIds));
    if (work.kind === 'draw') {
      return { ...(await drawForMessage({ store, log, draw }, work)), erasures: {} };
    }
    const stored = gameId === null ? null : await store.analysis.loadScene(gameId);
    if (!stored) return { erasures: {}, result: { summary: 'Its game has been deleted' } };
    const effects = await handle(jobFor(stored, key), work);
    return { ...effects, erasures: { [stored.gameId]: stored.erasures } };
  };
}
