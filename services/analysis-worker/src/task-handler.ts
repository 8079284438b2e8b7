import { seededRandom } from '@golare/game';
import { drawPicture } from '@golare/recap';
import type { Effects, Run, Store, StoredChat, StoredScene, Task, Work } from '@golare/store';
import { createGuzman, loadPromptFiles, type ModelClient, type PromptFiles } from '@golare/voice';
import { batchOf, withEveryLineCounted } from './analysis/read-chat.ts';
import { type LedgerParts, ledgerFor } from './ledger.ts';
import { countRunOf } from './recording/count-run.ts';
import { SceneRecorder } from './recording/scene-recorder.ts';
import { countLines } from './tasks/count.ts';
import { type DrawParts, drawForMessage } from './tasks/draw.ts';
import { handleEvent } from './tasks/event.ts';
import type { GameEffects, GameTask } from './tasks/game-task.ts';
import { postPreparedMission, prepareMission } from './tasks/prepare.ts';
import { relabel } from './tasks/relabel.ts';
import { writeNarration, writeRemark, writeWhisper } from './tasks/write.ts';

export interface TaskHandlerParts extends LedgerParts {
  readonly store: Pick<Store, 'analysis' | 'outbound' | 'spend'>;
  readonly log: DrawParts['log'];
  readonly draw?: DrawParts['draw'];
  readonly clock: { now(): number };
  readonly model: ModelClient | null;
  /** The prompts that are recorded when there is no model. The default is their files. */
  readonly prompts?: PromptFiles;
  readonly hasToneModel: boolean;
  /** This signal cuts model calls short, which leaves the wording to the offline voice. */
  readonly stopping?: AbortSignal;
}

/** It is given the record of what a task read and did, also when its handler fails. */
export type RunListener = (runs: Run[]) => void;

/** Works out what a task does. It stores nothing but the cost of model calls. */
export type TaskHandler = (
  task: Pick<Task, 'key' | 'gameId'>,
  work: Work,
  onRuns?: RunListener,
) => Promise<Effects>;

type GameWork = Exclude<Work, { kind: 'count' | 'draw' }>;

export function createTaskHandler(parts: TaskHandlerParts): TaskHandler {
  const { store, clock, hasToneModel, metrics, log, draw = drawPicture, stopping: signal } = parts;
  const prompts = parts.model?.prompts ?? parts.prompts ?? loadPromptFiles();

  function gameTaskFor(
    stored: StoredScene,
    key: string,
    now: number,
    recorder: SceneRecorder,
  ): GameTask {
    const random = seededRandom(`${stored.seed}/${key}`);
    const budget = recorder.watchLedger(ledgerFor(stored.gameId, parts));
    // A held game spends nothing, since its players may never see the words.
    const ledger = stored.state.hold ? { ...budget, reserve: async () => null } : budget;
    const model = parts.model && recorder.watchModel(parts.model);
    return {
      stored,
      random,
      ledger,
      now,
      async word(plan, scene, deadline) {
        recorder.notePlan(plan, scene, prompts);
        const options = { ledger, random, deadline: deadline ?? undefined, signal };
        const guzman = createGuzman({ model: deadline === null ? null : model });
        const words = await guzman.word(plan, scene, options);
        recorder.noteWords(words);
        for (const guard of words?.rejections ?? []) metrics.guardRejections.inc({ guard });
        if (model && words?.fallback) metrics.fallbacks.inc({ reason: words.fallback });
        return words;
      },
    };
  }

  function handle(
    task: GameTask,
    work: GameWork,
    recorder: SceneRecorder,
  ): GameEffects | Promise<GameEffects> {
    switch (work.kind) {
      case 'event':
        return handleEvent(task, work, hasToneModel);
      case 'whisper':
        return writeWhisper(task, work);
      case 'remark':
        return writeRemark(task, work);
      case 'narrate':
        return work.prepared ? postPreparedMission(task, work) : writeNarration(task, work);
      case 'prepare':
        return prepareMission(task, work);
      case 'relabel':
        return relabel(task, work, parts.model && recorder.watchModel(parts.model));
    }
  }

  async function handleRecorded(
    loaded: StoredScene,
    { key, work }: { key: string; work: GameWork },
    onRuns?: RunListener,
  ): Promise<Effects> {
    const at = Math.floor(clock.now());
    // Lines are counted before the scene is recorded, so that a replay needs none of their words.
    // A relabelling is left the stored readings, since it can correct no others.
    const stored = work.kind === 'relabel' ? loaded : withEveryLineCounted(loaded);
    const recorder = new SceneRecorder(stored, { at, hasToneModel });
    let effects: Effects | null = null;
    try {
      const done = await handle(gameTaskFor(stored, key, at, recorder), work, recorder);
      effects = { ...done, erasures: { [stored.gameId]: stored.erasures } };
      return effects;
    } finally {
      onRuns?.([recorder.finish(effects)]);
    }
  }

  return async ({ key, gameId }, work, onRuns) => {
    if (work.kind === 'count') {
      return countRecorded(await store.analysis.loadLines(work.messageIds), onRuns);
    }
    if (work.kind === 'draw') {
      return { ...(await drawForMessage({ store, log, draw }, work)), erasures: {} };
    }
    const stored = gameId === null ? null : await store.analysis.loadScene(gameId);
    if (!stored) return { erasures: {}, result: { summary: 'Its game has been deleted' } };
    return handleRecorded(stored, { key, work }, onRuns);
  };
}

async function countRecorded(chats: readonly StoredChat[], onRuns?: RunListener): Promise<Effects> {
  const batches = chats.map(batchOf);
  let effects: Effects | null = null;
  try {
    effects = await countLines(batches);
    return effects;
  } finally {
    onRuns?.(batches.map((batch) => countRunOf(batch, effects?.tally)));
  }
}
