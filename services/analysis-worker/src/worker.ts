import { setMaxListeners } from 'node:events';
import { explainUnreadable, type Queues, TASK_QUEUES, taskJobSchema } from '@golare/queues';
import { type Logger, type Metrics, pause, type Settings, type Timers } from '@golare/runtime';
import type { Store } from '@golare/store';
import { createModelClient } from '@golare/voice/guzman';
import { createPerformer } from './perform.ts';
import { runTask } from './run-task.ts';

export interface WorkerOptions {
  readonly settings: Pick<Settings, 'model' | 'gameBudgetUsd' | 'workerConcurrency'>;
  readonly store: Store;
  readonly queues: Queues;
  readonly clock: { now(): number };
  readonly log: Logger;
  readonly metrics: Metrics;
  /** The least time from one count of chat to the next. Without it, each line may cost a task. */
  readonly gatherMs?: number;
  /** Only a simulation replaces these two. */
  readonly timers?: Timers;
  readonly connectModel?: typeof createModelClient;
}

export interface Worker {
  /** Finishes the tasks in hand, without waiting for a model. */
  stop(): Promise<void>;
}

/** Each queue has its own slots, so that a slow model holds up no counting. */
export function startWorker(options: WorkerOptions): Worker {
  const {
    settings,
    store,
    queues,
    clock,
    log,
    gatherMs,
    connectModel = createModelClient,
  } = options;
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const perform = createPerformer({
    ...options,
    model: settings.model && connectModel({ ...settings.model, log, now: () => clock.now() }),
    hasToneModel: Boolean(settings.model?.toneModel),
    gameBudgetUsd: settings.gameBudgetUsd,
    stopping: stopping.signal,
  });

  async function take(queue: string, payload: unknown): Promise<void> {
    const job = taskJobSchema.safeParse(payload).data;
    if (job) return runTask({ ...options, perform }, job.taskId);
    log.error({ queue }, 'Parked a job that this version cannot read');
    await store.tasks.parkJob({ queue, payload, error: explainUnreadable(payload) });
  }

  const serve = (queue: string, payload: unknown): Promise<void> =>
    take(queue, payload).catch((err: unknown) => {
      log.warn({ err, queue }, 'Could not reach the database; the sweep will try the task again');
    });

  /** Counting waits for no model. While its one slot is taken, new lines gather in the next task. */
  async function count(payload: unknown): Promise<void> {
    const gathered = gatherMs && pause(gatherMs, stopping.signal, options.timers);
    await Promise.all([serve('message-captured', payload), gathered]);
  }

  const consumers = TASK_QUEUES.map((queue) =>
    queue === 'message-captured'
      ? queues.consume(queue, 1, count)
      : queues.consume(queue, settings.workerConcurrency, (payload) => serve(queue, payload)),
  );
  return {
    async stop() {
      stopping.abort();
      await Promise.all(consumers.map((consumer) => consumer.stop()));
    },
  };
}
