import { setMaxListeners } from 'node:events';
import type { RunningService, Service, ServiceParts } from '@golare/host';
import { explainUnreadable, TASK_QUEUES, taskJobSchema } from '@golare/queues';
import { collectYoungGarbage, pause, type Settings } from '@golare/runtime';
import { createFetch } from '@golare/runtime/fetch';
import { upgrade } from '@golare/store';
import { createModelClient } from '@golare/voice';
import { runTask } from './run-task.ts';
import { createTaskHandler, type TaskHandlerParts } from './task-handler.ts';

export type WorkerSettings = Pick<Settings, 'model' | 'gameBudgetUsd' | 'workerConcurrency'> &
  Partial<Pick<Settings, 'dailyBudgetUsd'>>;

/** What only a test or a simulation replaces. */
export interface WorkerSeams {
  /** The least time between the starts of two counts of chat. With 0, each line may cost a task. */
  readonly gatherMs?: number;
  readonly connectModel?: typeof createModelClient;
  readonly draw?: TaskHandlerParts['draw'];
}

const GATHER_CHAT_MS = 250;
/** One batch is read while the database loads or stores another. */
const COUNT_SLOTS = 2;

/** Gives the worker as a host starts it. Stopping finishes the running tasks, with no model. */
export function workerService(settings: WorkerSettings, seams: WorkerSeams = {}): Service {
  return (parts) => startWorker({ ...parts, ...seams }, settings);
}

/** Starts a consumer for each queue, with its own slots so that a slow model delays no counting. */
function startWorker(
  options: ServiceParts & WorkerSeams,
  settings: WorkerSettings,
): RunningService {
  const { store, queues, clock, log } = options;
  const { gatherMs = GATHER_CHAT_MS, connectModel = createModelClient } = options;
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const handleTask = createTaskHandler({
    ...options,
    model:
      settings.model &&
      connectModel({
        ...settings.model,
        log,
        now: () => clock.now(),
        fetch: createFetch(settings.model.proxy),
      }),
    hasToneModel: Boolean(settings.model?.toneModel),
    gameBudgetUsd: settings.gameBudgetUsd,
    dailyBudgetUsd: settings.dailyBudgetUsd,
    stopping: stopping.signal,
  });

  async function runJob(queue: string, payload: unknown): Promise<void> {
    const job = taskJobSchema.safeParse(upgrade('job', payload)).data;
    if (job) return runTask({ ...options, handleTask }, job.taskId);
    log.error({ queue }, 'Parked a job that this version cannot read');
    await store.tasks.parkJob({ queue, payload, error: explainUnreadable(payload) });
  }

  const runJobOrWarn = (queue: string, payload: unknown): Promise<void> =>
    runJob(queue, payload).catch((err: unknown) => {
      log.warn({ err, queue }, 'Could not reach the database; the sweep will try the task again');
    });

  let gathered = Promise.resolve();

  /** Runs a count task in its turn. Until it has begun, new lines gather in it. */
  function runCountJob(payload: unknown): Promise<void> {
    const turn = gathered;
    if (gatherMs > 0) gathered = turn.then(() => pause(gatherMs, stopping.signal, options.timers));
    return turn.then(() => runJobOrWarn('message-captured', payload));
  }

  /** Runs a draw task, and frees the copies of the file that storing it has left. */
  async function runDrawJob(payload: unknown): Promise<void> {
    await runJobOrWarn('drawing', payload);
    collectYoungGarbage();
  }

  const consumers = TASK_QUEUES.map((queue) => {
    if (queue === 'message-captured') return queues.consume(queue, COUNT_SLOTS, runCountJob);
    // Pictures are drawn one at a time, since a canvas takes megabytes and many games end at 21:00.
    if (queue === 'drawing') return queues.consume(queue, 1, runDrawJob);
    return queues.consume(queue, settings.workerConcurrency, (payload) =>
      runJobOrWarn(queue, payload),
    );
  });
  return {
    name: 'worker',
    description: 'a worker',
    async stop() {
      stopping.abort();
      await Promise.all(consumers.map((consumer) => consumer.stop()));
    },
  };
}
