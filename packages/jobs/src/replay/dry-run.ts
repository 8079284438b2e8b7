import {
  batchOfRun,
  countLines,
  lineIdsOf,
  type TaskHandler,
  type TaskHandlerParts,
} from '@golare/analysis-worker';
import type { CountRun, Run, SceneRun, Store, Work } from '@golare/store';
import { effectsOf, rowsAsEffects, storedEffects, type TaskEffect } from '../effects.ts';
import { hasFailedUntilExpired } from '../expiry.ts';
import { storedLines } from '../stored-lines.ts';
import { compare, type EffectComparison, REASONS, type WhyUncompared } from './compare.ts';
import type { StoredTask } from './replayed-job.ts';
import { rewind } from './rewind.ts';
import { runEffects } from './run-effects.ts';

/** What a replayed handler is to see: these rows, at this time, and the model of this run. */
export interface ReplayInput {
  readonly analysis: TaskHandlerParts['store']['analysis'];
  readonly at: number;
  readonly run?: SceneRun;
}

export interface DryRunParts {
  readonly store: Store;
  readonly clock: { now(): number };
  handlerFor(past: ReplayInput): TaskHandler;
}

export interface DryRunTask extends StoredTask {
  readonly work: Work;
  /** The stack trace of its last failure. */
  readonly stack: string | null;
}

export interface DryRun {
  readonly summary?: string;
  readonly effects: readonly EffectComparison[];
  /** Why the task as a whole cannot be compared. */
  readonly reason?: string;
}

/** Runs a task on what it read when it last ran, and compares what it does with what it did. */
export function dryRun(
  parts: DryRunParts,
  task: DryRunTask,
  runs: readonly Run[],
): Promise<DryRun> {
  const [first] = runs;
  if (!first) return runOnStoredRows(parts, task);
  if (first.kind === 'scene') return rerun(parts, task, first);
  const counts = runs.filter((run) => run.kind === 'count');
  return recount(parts.store, task, counts);
}

async function rerun(parts: DryRunParts, task: DryRunTask, run: SceneRun): Promise<DryRun> {
  const { job, work, record, stack } = task;
  const written = run.scene.lines;
  const kept = await storedLines(
    parts.store,
    written.map(({ id }) => id),
  );
  const lines = written.map((line) => ({ ...line, text: kept.get(line.id)?.text ?? line.text }));
  const analysis = { ...parts.store.analysis, loadScene: async () => ({ ...run.scene, lines }) };

  let replayed: TaskEffect[] = [];
  const { result } = await parts.handlerFor({ analysis, at: run.at, run })(job, work, ([again]) => {
    if (again?.kind === 'scene') replayed = runEffects(withMasksOf(run, again), job.key);
  });
  if (hasFailedUntilExpired(record, stack)) {
    const reason = REASONS.expired;
    return { summary: result.summary, effects: compare([], replayed, () => reason), reason };
  }
  const stored = runEffects(job.status === 'done' ? run : { ...run, effects: null }, job.key);
  const whyUncompared = whyUncomparedIn(run, work, kept.size < written.length);
  return { summary: result.summary, effects: compare(stored, replayed, whyUncompared) };
}

/** A masked reply was not judged again, so the replay keeps the run's account of it. */
function withMasksOf(run: SceneRun, again: SceneRun): SceneRun {
  const replies = again.wording?.replies.map((reply, index) => {
    const first = run.wording?.replies[index];
    return first?.masked && reply.failure === 'malformed' ? first : reply;
  });
  return { ...again, wording: again.wording && { ...again.wording, replies: replies ?? [] } };
}

function whyUncomparedIn(run: SceneRun, work: Work, isPurged: boolean): WhyUncompared {
  const lostTips = work.kind === 'event' && run.scene.tips.length < run.tipCount;
  return ({ kind, key }) => {
    if (lostTips && ['whisper', 'excerpts', 'task'].includes(kind)) return REASONS.tips;
    const needsWords =
      kind === 'excerpts' ||
      (kind === 'message' && run.wording?.avoidedQuote) ||
      (kind === 'prompt' && run.labelling && key.endsWith('/user'));
    return isPurged && needsWords ? REASONS.purged : null;
  };
}

async function recount(store: Store, task: DryRunTask, runs: readonly CountRun[]): Promise<DryRun> {
  const kept = await storedLines(store, runs.flatMap(lineIdsOf));
  const batches = runs.map((run) => batchOfRun(run, kept));
  const effects = await countLines(batches);
  const { summary } = effects.result;
  if (task.job.status !== 'done') return { summary, effects: compare([], effectsOf(effects)) };

  const counters = runs.flatMap(({ gameId, counters }) =>
    counters.map((sum) => ({ ...sum, gameId })),
  );
  const lines = runs.flatMap((run) => run.lines);
  const stored = [
    ...rowsAsEffects('reading', lines, ({ id }) => [id, kept.get(id)?.reading]),
    ...effectsOf({ ...effects, tally: { readings: [], counters } }),
  ];
  const read = new Set(effects.tally?.readings.map(({ id }) => id));
  const partial = runs.filter((run) => run.lines.some(({ id }) => !read.has(id)));
  const whyUncompared: WhyUncompared = ({ kind, key }) => {
    if (kind === 'counter') {
      return partial.some(({ gameId }) => key.startsWith(`${gameId}/`)) ? REASONS.purged : null;
    }
    if (!read.has(Number(key))) return REASONS.purged;
    return kept.get(Number(key))?.relabelled ? REASONS.relabelled : null;
  };
  return { summary, effects: compare(stored, effectsOf(effects), whyUncompared) };
}

/**
 * Runs a task that has no record on the rows as they are now, as of when it last ran. That shows a
 * failure, but for a finished task a difference may be due to the game alone.
 */
export async function runOnStoredRows(parts: DryRunParts, task: DryRunTask): Promise<DryRun> {
  const { store, clock } = parts;
  const { job, work, record } = task;
  const isDone = job.status === 'done';
  if (record.result?.discarded) return { effects: [], reason: REASONS.discarded };
  if (isDone && work.kind === 'draw') return { effects: [], reason: REASONS.picture };

  const analysis = isDone ? rewind(store.analysis, record) : store.analysis;
  const effects = await parts.handlerFor({ analysis, at: record.claimedAt ?? clock.now() })(
    job,
    work,
  );
  const isPurged =
    work.kind === 'count' ? record.lines.length === 0 : record.gameStatus === 'ended';
  const readsChat = work.kind === 'count' || work.kind === 'relabel';
  const reason = readsChat && isPurged ? REASONS.purged : REASONS.unrecorded;
  return {
    summary: effects.result.summary,
    effects: compare(storedEffects(record), effectsOf(effects), () => (isDone ? reason : null)),
    // Work that has failed may get through here only because its game has moved on.
    ...((isDone || job.error !== null) && { reason }),
  };
}
