import {
  createTaskHandler,
  runTask,
  type TaskHandler,
  type TaskHandlerParts,
} from '@golare/analysis-worker';
import { createLogger, createMetrics, type Settings, UserError } from '@golare/runtime';
import { createFetch } from '@golare/runtime/fetch';
import { type Job, nameOfJob, type Store } from '@golare/store';
import { createModelClient, loadPromptFiles, type PromptFiles } from '@golare/voice';
import { whyUnreadable } from '../payload.ts';
import { type JobSelection, namedJobs, taskIdsOf } from '../selection.ts';
import { REASONS } from './compare.ts';
import type { DryRunParts, ReplayInput } from './dry-run.ts';
import { recordedModel } from './recorded-model.ts';
import { type ReplayedJob, report, type StoredTask } from './replayed-job.ts';
import { reportDryRun } from './report-dry-run.ts';
import { createUnbookedSpend, type UnbookedSpend } from './unbooked-spend.ts';

export type { ReplayedJob };

export interface ReplayParts {
  readonly store: Store;
  readonly clock: { now(): number };
  readonly settings: Pick<Settings, 'model' | 'gameBudgetUsd' | 'dailyBudgetUsd'>;
  /** Whether to call the model. If not, a dry run hears the replies that were recorded. */
  readonly useModel: boolean;
  /** The prompts to use in place of those in the files. */
  readonly prompts?: PromptFiles;
}

export interface ReplayOptions {
  readonly apply: boolean;
  /** In a whole game or all, passes over the tasks that are merely waiting for their first run. */
  readonly check?: boolean;
}

/** Runs tasks again with the worker's own handlers. */
export class Replayer {
  readonly #parts: ReplayParts;
  readonly #quiet = { log: createLogger('silent'), metrics: createMetrics() };
  readonly #model: TaskHandlerParts['model'];
  readonly #prompts: PromptFiles;
  readonly #unbooked: UnbookedSpend;
  /** How far the clock is set back for the task that is running. */
  #rewoundMs = 0;

  constructor(parts: ReplayParts) {
    const { model } = parts.settings;
    if (parts.useModel && !model) {
      throw new UserError('--model needs OPENAI_API_KEY. Set it, or leave out --model.');
    }
    this.#parts = parts;
    this.#prompts = parts.prompts ?? loadPromptFiles();
    this.#unbooked = createUnbookedSpend(parts.store.spend);
    const now = (): number => parts.clock.now() - this.#rewoundMs;
    this.#model =
      parts.useModel && model
        ? createModelClient({
            ...model,
            log: createLogger('warn'),
            now,
            fetch: createFetch(model.proxy),
          })
        : null;
  }

  /** Returns what the dry runs have cost. */
  get spent(): { calls: number; usd: number } {
    return this.#unbooked.total();
  }

  /** When applying, the tasks that a completed one leads to are done too. */
  async *replay(
    selection: JobSelection,
    { apply, check = false }: ReplayOptions,
  ): AsyncIterable<ReplayedJob> {
    // A set is iterated to its end, even as it grows.
    const ids = new Set(await this.#choose(selection));
    for (const id of ids) {
      const loaded = await this.#load(id);
      if (!loaded) continue;
      if (apply) yield await this.#apply(loaded, ids);
      else if (check && selection.ids.length === 0 && awaitsFirstRun(loaded.job)) {
        yield {
          ...report(loaded, 'dry-run'),
          verdict: 'uncompared',
          uncompared: [REASONS.unfinished],
        };
      } else yield await this.#dryRun(loaded);
    }
  }

  async #choose(selection: JobSelection): Promise<number[]> {
    const { store } = this.#parts;
    const named = await namedJobs(store, selection);
    const other = named?.find(({ kind }) => kind !== 'task');
    if (other) {
      throw new UserError(
        `${nameOfJob(other)} is no worker's task. Use \`golare jobs retry\` for it.`,
      );
    }
    return named?.map(({ id }) => id) ?? taskIdsOf(store, selection.game);
  }

  /** Loads one task, or gives null if it has been pruned since it was chosen. */
  async #load(id: number): Promise<StoredTask | null> {
    const { jobs } = this.#parts.store;
    const job = await jobs.load({ kind: 'task', id });
    const record = await jobs.record(id);
    return job && record && { job, record };
  }

  #createHandler(
    store: TaskHandlerParts['store'],
    clock: TaskHandlerParts['clock'],
    run?: ReplayInput['run'],
  ): TaskHandler {
    const { model, gameBudgetUsd, dailyBudgetUsd } = this.#parts.settings;
    const prompts = this.#prompts;
    const voice = {
      model: this.#model ?? (run ? recordedModel(run, prompts) : null),
      hasToneModel: run?.hasToneModel ?? Boolean(model?.toneModel),
    };
    const budgets = { gameBudgetUsd, dailyBudgetUsd };
    return createTaskHandler({ ...this.#quiet, ...voice, ...budgets, prompts, store, clock });
  }

  async #dryRun(loaded: StoredTask): Promise<ReplayedJob> {
    const { store, clock } = this.#parts;
    const handlerFor: DryRunParts['handlerFor'] = ({ analysis, at, run }) => {
      this.#rewoundMs = clock.now() - at;
      const rows = { analysis, outbound: store.outbound, spend: this.#unbooked };
      return this.#createHandler(rows, { now: () => at }, run);
    };
    try {
      return await reportDryRun({ store, clock, handlerFor }, loaded, this.#model !== null);
    } finally {
      this.#rewoundMs = 0;
    }
  }

  /** Runs a task for real. One that is done is left alone, since its effects committed with it. */
  async #apply(before: StoredTask, ids: Set<number>): Promise<ReplayedJob> {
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

function awaitsFirstRun({ status, error }: Job): boolean {
  return (status === 'pending' || status === 'running') && error === null;
}
