import { explainUnreadable, type Queues } from '@golare/queues';
import {
  backoffMs,
  describeError,
  describeStack,
  type Logger,
  type Metrics,
  pause,
  type Timers,
} from '@golare/runtime';
import {
  DatabaseAwayError,
  type Run,
  type Store,
  type Task,
  type Work,
  workSchema,
} from '@golare/store';
import type { RunListener, TaskHandler } from './task-handler.ts';
import { splitCount } from './tasks/count.ts';
import { abandonPreparation } from './tasks/prepare.ts';

export interface TaskRunnerParts {
  readonly store: Pick<Store, 'tasks'>;
  readonly queues: Pick<Queues, 'enqueue' | 'wakeSender'>;
  readonly handleTask: TaskHandler;
  readonly clock: { now(): number };
  readonly timers?: Timers;
  readonly log: Logger;
  readonly metrics: Metrics;
}

interface Attempt {
  readonly task: Task;
  readonly work: Work;
  /** It is told what the handler read, which a failure is stored with. */
  readonly onRuns: RunListener;
}

const MOST_ATTEMPTS = 6;
const MOST_CONFLICTS = 10;
/** A task whose worker has been silent this long is handed out again. */
const HOLD_MS = 8000;
const HEARTBEAT_MS = 2500;
const LONGEST_BACKOFF_MS = 30_000;

/** Runs a task, unless it is done, parked or held by another worker. It is done when it commits. */
export async function runTask(parts: TaskRunnerParts, id: number): Promise<void> {
  const { store, clock, log, metrics } = parts;
  const after = (ms: number): number => Math.floor(clock.now()) + ms;
  const task = await store.tasks.claim({ id, until: after(HOLD_MS), mostAttempts: MOST_ATTEMPTS });
  if (!task) return;
  const fields = { trace: task.trace, game: task.gameId, task: id };
  const work = workSchema.safeParse(task.payload).data;
  if (!work) {
    log.error(fields, 'Parked a task that this version cannot read');
    return store.tasks.fail({ id, error: explainUnreadable(task.payload), retryAt: null });
  }

  const ended = new AbortController();
  void extendHold(parts, id, ended.signal);
  let runs: Run[] = [];
  try {
    const outcome = await completeOrSplit(parts, {
      task,
      work,
      onRuns: (latest) => {
        runs = latest;
      },
    });
    // Counting follows every batch of chat, and would drown the rest.
    const level = work.kind === 'count' ? 'debug' : 'info';
    log[level]({ ...fields, kind: work.kind, outcome }, 'Ran a task');
    metrics.tasks.inc({ kind: work.kind, outcome });
  } catch (err) {
    const parked = task.attempts >= MOST_ATTEMPTS;
    if (parked) log.error({ ...fields, err }, 'Parked a task; see `golare jobs explain`');
    else log.warn({ ...fields, err }, 'A task failed, and will be tried again');
    metrics.tasks.inc({ kind: work.kind, outcome: parked ? 'parked' : 'failed' });
    const retryAt = parked ? null : after(backoffMs(task.attempts + 1, LONGEST_BACKOFF_MS));
    await store.tasks.fail(
      { id, error: describeError(err), stack: describeStack(err), retryAt },
      runs,
    );
  } finally {
    ended.abort();
  }
}

/**
 * Extends the hold on a running task. If that fails, another worker may start it too, but only one
 * of them can commit.
 */
async function extendHold(
  { store, clock, timers }: TaskRunnerParts,
  id: number,
  ended: AbortSignal,
): Promise<void> {
  for (;;) {
    await pause(HEARTBEAT_MS, ended, timers);
    if (ended.aborted) return;
    await store.tasks.extend(id, Math.floor(clock.now()) + HOLD_MS).catch(() => undefined);
  }
}

/** A batch of lines that cannot be counted is halved, until the lines at fault stand alone. */
async function completeOrSplit(parts: TaskRunnerParts, attempt: Attempt): Promise<string> {
  const { task, work } = attempt;
  try {
    return await complete(parts, attempt);
  } catch (error) {
    const canSplit = work.kind === 'count' && work.messageIds.length > 1;
    if (!canSplit || error instanceof DatabaseAwayError) throw error;
    return complete({ ...parts, handleTask: async () => splitCount(task.key, work) }, attempt);
  }
}

async function complete(parts: TaskRunnerParts, { task, work, onRuns }: Attempt): Promise<string> {
  const { store, queues } = parts;
  for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts++) {
    const isRepeat = task.attempts > 1 || conflicts > 0;
    const handleTask = work.kind === 'prepare' && isRepeat ? abandonPreparation : parts.handleTask;
    let runs: Run[] = [];
    const effects = await handleTask(task, work, (recorded) => {
      runs = recorded;
      onRuns(recorded);
    });
    const committed = await store.tasks.complete(task, effects, runs);
    if (committed.result === 'conflict') continue;
    if (committed.result === 'applied') {
      queues.enqueue(committed.tasks);
      if (effects.messages?.length || effects.reword || effects.picture) queues.wakeSender();
    }
    return committed.result;
  }
  throw new Error('Its game kept changing while it ran');
}
