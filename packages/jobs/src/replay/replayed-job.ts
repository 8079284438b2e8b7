import type { Job, TaskRecord } from '@golare/store';
import { causeOf } from '../cause.ts';
import type { EffectComparison } from './compare.ts';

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

export interface StoredTask {
  readonly job: Job;
  readonly record: TaskRecord;
}

/** Reports an outcome with those of the notes that are given, and nothing compared. */
export function report(
  { job, record }: StoredTask,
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
