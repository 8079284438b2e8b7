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
  describeStack,
  type Settings,
  UserError,
} from '@golare/runtime';
import { createFetch } from '@golare/runtime/fetch';
import {
  DatabaseAwayError,
  type Job,
  nameOfJob,
  type Run,
  type Store,
  type TaskRecord,
} from '@golare/store';
import { createModelClient, loadPromptFiles, type PromptFiles } from '@golare/voice';
import { causeOf, purgeNote, whyUnreadable, workOf } from './cause.ts';
import { type EffectComparison, isDifference, REASONS } from './compare.ts';
import { type DryRunParts, type DryTask, dryRun, type Past, runOnStoredRows } from './dry-run.ts';
import { recordedModel } from './recorded-model.ts';
import { type JobSelection, namedJobs, taskIdsOf } from './selection.ts';
import { createUnbookedSpend, type UnbookedSpend } from './unbooked-spend.ts';

export interface ReplayParts {
  readonly store: Store;
  readonly clock: { now(): number };
  readonly settings: Pick<Settings, 'model' | 'gameBudgetUsd' | 'dailyBudgetUsd'>;
  /** Whether to call the model. If not, a dry run hears the replies that were recorded. */
  readonly useModel: boolean;
  /** The default is their files. */
  readonly prompts?: PromptFiles;
}

export interface ReplayedJob extends Pick<Job, 'id' | 'gameId' | 'status'> {
  readonly cause: string;
  /** A dry run ends as `dry-run` or `failed`. An applied one ends as anything but `dry-run`. */
  readonly outcome: 'dry-run' | 'kept' | 'completed' | 'running' | 'failed';
  /** The stored result, and the dry run's. */
  readonly stored: string | null;
  readonly replayed?: string;
  /** How a dry run came out: `same` if all that could be compared is, and something could be. */
  readonly verdict?: 'same' | 'differs' | 'uncompared';
  /** Why some or all of it could not be compared. */
  readonly uncompared: readonly string[];
  readonly notes: readonly string[];
  /** The stack trace of a dry run that failed. */
  readonly stack?: string;
  readonly effects: readonly EffectComparison[];
}

interface Loaded {
  readonly job: Job;
  readonly record: TaskRecord;
}

export interface ReplayOptions {
  readonly apply: boolean;
  /** In a whole game or all, passes over the tasks that are merely waiting for their first run. */
  readonly check?: boolean;
}

const FAILED_TO_STORE =
  'Its handler ran, but storing its effects failed. A dry run does not try that.';
const NO_LONGER_FAILS = 'It no longer fails. Hand it back with `golare jobs retry`, or discard it.';
const MENDED_SINCE =
  'It does not fail on the game as it is stored now, so a retry should get through.';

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
      else if (check && selection.ids.length === 0 && isOnItsWay(loaded.job)) {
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
  async #load(id: number): Promise<Loaded | null> {
    const { jobs } = this.#parts.store;
    const job = await jobs.load({ kind: 'task', id });
    const record = await jobs.record(id);
    return job && record && { job, record };
  }

  #createHandler(
    store: TaskHandlerParts['store'],
    clock: TaskHandlerParts['clock'],
    run?: Past['run'],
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

  async #dryRun(loaded: Loaded): Promise<ReplayedJob> {
    const { store, clock } = this.#parts;
    const { job, record } = loaded;
    const work = workOf(job);
    if (!work) return report(loaded, 'failed', whyUnreadable(job));
    const { runs, stack } = await store.runs.load(job.id);
    const task: DryTask = { job, record, work, stack };
    const parts: DryRunParts = {
      store,
      clock,
      handlerFor: ({ analysis, at, run }) => {
        this.#rewoundMs = clock.now() - at;
        const rows = { analysis, outbound: store.outbound, spend: this.#unbooked };
        return this.#createHandler(rows, { now: () => at }, run);
      },
    };
    const isDone = job.status === 'done';
    try {
      const { summary, effects, reason } = await dryRun(parts, task, runs);
      const uncompared = [...new Set([reason, ...effects.map((effect) => effect.reason)])];
      const purged = uncompared.includes(REASONS.purged) ? purgeNote(work, record) : null;
      return {
        ...report(loaded, 'dry-run', purged, noteOnFailure(job, runs)),
        replayed: summary,
        verdict: verdictOf(effects, reason),
        uncompared: uncompared.filter((why) => why !== undefined),
        effects,
      };
    } catch (error) {
      if (error instanceof DatabaseAwayError) throw error;
      const canBeMended =
        !isDone && runs.length > 0 && !this.#model && record.gameStatus !== 'ended';
      const isMended =
        canBeMended && (await runOnStoredRows(parts, task).then(Boolean, () => false));
      const failed = report(loaded, 'failed', describeError(error), isMended ? MENDED_SINCE : null);
      return { ...failed, stack: describeStack(error) };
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
  ...given: (string | null)[]
): ReplayedJob {
  const { id, gameId, status } = job;
  const notes = given.flatMap((text) => text ?? []);
  const stored = record.result?.summary ?? null;
  return {
    id,
    gameId,
    status,
    cause: causeOf(job),
    outcome,
    stored,
    uncompared: [],
    notes,
    effects: [],
  };
}

/** Says what it means that a task which has failed got through its dry run. */
function noteOnFailure({ status, error }: Job, runs: readonly Run[]): string | null {
  if (status === 'done' || error === null || runs.length === 0) return null;
  const hasHandlerFailed = runs.some((run) =>
    run.kind === 'scene' ? run.effects === null : run.counters.length === 0,
  );
  return hasHandlerFailed ? NO_LONGER_FAILS : FAILED_TO_STORE;
}

function verdictOf(effects: readonly EffectComparison[], reason?: string): ReplayedJob['verdict'] {
  if (effects.some(isDifference)) return 'differs';
  const isBlind = effects.length > 0 && effects.every(({ verdict }) => verdict === 'uncompared');
  return reason || isBlind ? 'uncompared' : 'same';
}

function isOnItsWay({ status, error }: Job): boolean {
  return (status === 'pending' || status === 'running') && error === null;
}
