import {
  createTaskHandler,
  runTask,
  type TaskHandler,
  type TaskHandlerParts,
} from '@golare/analysis-worker';
import {
  createLogger,
  createMetrics,
  describeError,
  type Settings,
  UserError,
} from '@golare/runtime';
import type { Job, Store, TaskRecord } from '@golare/store';
import { createModelClient } from '@golare/voice';
import { causeOf, purgeNote, whyUnreadable, workOf } from './cause.ts';
import { compare, type EffectComparison } from './effects.ts';
import { nameOf } from './job-id.ts';
import { rewind } from './rewind.ts';
import { type JobSelection, namedJobs, taskIdsOf } from './selection.ts';
import { createUnbookedSpend, type UnbookedSpend } from './unbooked-spend.ts';

export interface ReplayParts {
  readonly store: Store;
  readonly clock: { now(): number };
  readonly settings: Pick<Settings, 'model' | 'gameBudgetUsd'>;
  /** Whether to call the model. If not, the offline voice does all wording, whatever key is set. */
  readonly useModel: boolean;
}

export interface ReplayedJob extends Pick<Job, 'id' | 'gameId' | 'status'> {
  readonly cause: string;
  /** A dry run ends as `dry-run` or `failed`. An applied one ends as anything but `dry-run`. */
  readonly outcome: 'dry-run' | 'kept' | 'completed' | 'running' | 'failed';
  /** The stored result, and the dry run's. */
  readonly stored: string | null;
  readonly replayed?: string;
  readonly notes: readonly string[];
  readonly effects: readonly EffectComparison[];
}

interface Loaded {
  readonly job: Job;
  readonly record: TaskRecord;
}

const MOVED_ON =
  'Its game has moved on, and the replay sees the table and counters as they are now.';

/** Runs tasks again with the worker's own handlers. */
export class Replayer {
  readonly #parts: ReplayParts;
  readonly #quiet = { log: createLogger('silent'), metrics: createMetrics() };
  readonly #model: TaskHandlerParts['model'];
  readonly #unbooked: UnbookedSpend;
  /** How far the clock is set back for the task that is running. */
  #rewoundMs = 0;

  constructor(parts: ReplayParts) {
    const { model } = parts.settings;
    if (parts.useModel && !model) {
      throw new UserError('--model needs OPENAI_API_KEY. Set it, or leave out --model.');
    }
    this.#parts = parts;
    this.#unbooked = createUnbookedSpend(parts.store.spend);
    const now = (): number => parts.clock.now() - this.#rewoundMs;
    this.#model =
      parts.useModel && model
        ? createModelClient({ ...model, log: createLogger('warn'), now })
        : null;
  }

  /** Returns what the dry runs have cost. */
  get spent(): { calls: number; usd: number } {
    return this.#unbooked.total();
  }

  /** When applying, the tasks that a completed one leads to are done too. */
  async *replay(
    selection: JobSelection,
    { apply }: { apply: boolean },
  ): AsyncIterable<ReplayedJob> {
    // A set is iterated to its end, even as it grows.
    const ids = new Set(await this.#choose(selection));
    for (const id of ids) {
      const loaded = await this.#load(id);
      if (loaded) yield apply ? await this.#apply(loaded, ids) : await this.#dryRun(loaded);
    }
  }

  async #choose(selection: JobSelection): Promise<number[]> {
    const { store } = this.#parts;
    const named = await namedJobs(store, selection);
    const other = named?.find(({ kind }) => kind !== 'task');
    if (other) {
      throw new UserError(
        `${nameOf(other)} is no worker's task. Use \`golare jobs retry\` for it.`,
      );
    }
    return named?.map(({ id }) => id) ?? taskIdsOf(store, selection.game);
  }

  /** Loads one task, or gives null if it has been pruned since it was chosen. */
  async #load(id: number): Promise<Loaded | null> {
    const { jobs } = this.#parts.store;
    const job = await jobs.load({ kind: 'task', id });
    const record = await jobs.record(id);
    return job && record && { job, record };
  }

  #createHandler(store: TaskHandlerParts['store'], clock: TaskHandlerParts['clock']): TaskHandler {
    const { model, gameBudgetUsd } = this.#parts.settings;
    const voice = { model: this.#model, hasToneModel: Boolean(model?.toneModel), gameBudgetUsd };
    return createTaskHandler({ ...this.#quiet, ...voice, store, clock });
  }

  async #dryRun({ job, record }: Loaded): Promise<ReplayedJob> {
    const { store, clock } = this.#parts;
    const work = workOf(job);
    if (!work) return report({ job, record }, 'failed', whyUnreadable(job));
    // Unfinished work is run as of now, which is what applying it would do.
    const now = (record.result && record.claimedAt) ?? clock.now();
    this.#rewoundMs = clock.now() - now;
    const analysis = record.result ? rewind(store.analysis, record) : store.analysis;
    try {
      const handleTask = this.#createHandler(
        { analysis, outbound: store.outbound, spend: this.#unbooked },
        { now: () => now },
      );
      const effects = await handleTask(job, work);
      const hasMovedOn = record.result && record.gameMovedOn && record.gameStatus !== 'ended';
      return {
        ...report({ job, record }, 'dry-run', hasMovedOn ? MOVED_ON : null),
        replayed: effects.result.summary,
        effects: compare(record, effects),
      };
    } catch (error) {
      return report({ job, record }, 'failed', describeError(error));
    } finally {
      this.#rewoundMs = 0;
    }
  }

  /** Runs a task for real. One that is done is left alone, since its effects committed with it. */
  async #apply(before: Loaded, ids: Set<number>): Promise<ReplayedJob> {
    const { store, clock } = this.#parts;
    if (before.job.status === 'done') return report(before, 'kept');
    // Running an unreadable task parks it, unless it is parked already.
    const unreadable = before.job.status === 'parked' && whyUnreadable(before.job);
    if (unreadable) return report(before, 'failed', unreadable);

    if (await store.jobs.retry(before.job)) {
      const queues = {
        enqueue(tasks: readonly { id: number }[]): void {
          for (const { id } of tasks) ids.add(id);
        },
        // The gateway's sweep wakes the sender within seconds.
        wakeSender: () => undefined,
      };
      const handleTask = this.#createHandler(store, clock);
      await runTask({ ...this.#quiet, store, clock, queues, handleTask }, before.job.id);
    }
    const after = (await this.#load(before.job.id)) ?? before;
    if (after.job.status === 'done') return report(after, 'completed');
    if (after.job.status === 'running') return report(after, 'running');
    return report(after, 'failed', after.job.error);
  }
}

function report(
  { job, record }: Loaded,
  outcome: ReplayedJob['outcome'],
  note?: string | null,
): ReplayedJob {
  const { id, gameId, status } = job;
  const notes = [purgeNote(workOf(job), record), note].flatMap((text) => text ?? []);
  const stored = record.result?.summary ?? null;
  return { id, gameId, status, cause: causeOf(job), outcome, stored, notes, effects: [] };
}
