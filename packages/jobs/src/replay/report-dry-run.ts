import { describeError, describeStack } from '@golare/runtime';
import { DatabaseAwayError, type Job, type Run } from '@golare/store';
import { whyUnreadable, workOf } from '../payload.ts';
import { purgeNote } from '../stored-lines.ts';
import { type EffectComparison, isDifference, REASONS } from './compare.ts';
import { type DryRunParts, type DryRunTask, dryRun, runOnStoredRows } from './dry-run.ts';
import { type ReplayedJob, report, type StoredTask } from './replayed-job.ts';

const FAILED_TO_STORE =
  'Its handler ran, but storing its effects failed. A dry run does not try that.';
const NO_LONGER_FAILS = 'It no longer fails. Hand it back with `golare jobs retry`, or discard it.';
const MENDED_SINCE =
  'It does not fail on the game as it is stored now, so a retry should get through.';

/** Gives a task a dry run, and says what came of it and what to do next. */
export async function reportDryRun(
  parts: DryRunParts,
  loaded: StoredTask,
  callsModel: boolean,
): Promise<ReplayedJob> {
  const { job, record } = loaded;
  const work = workOf(job);
  if (!work) return report(loaded, 'failed', whyUnreadable(job));
  const { runs, stack } = await parts.store.runs.load(job.id);
  const task: DryRunTask = { job, record, work, stack };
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
    // The fault may have been in rows that are mended by now. A second try must cost nothing.
    const mayBeMended =
      job.status !== 'done' && runs.length > 0 && record.gameStatus !== 'ended' && !callsModel;
    const isMended = mayBeMended && (await runOnStoredRows(parts, task).then(Boolean, () => false));
    const failed = report(loaded, 'failed', describeError(error), isMended ? MENDED_SINCE : null);
    return { ...failed, stack: describeStack(error) };
  }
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
  const isNoneCompared =
    effects.length > 0 && effects.every(({ verdict }) => verdict === 'uncompared');
  return reason || isNoneCompared ? 'uncompared' : 'same';
}
