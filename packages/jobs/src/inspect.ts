import { type Job, nameOfJob, type Store } from '@golare/store';
import { causeOf } from './cause.ts';
import { storedEffects, type TaskEffect } from './effects.ts';
import { whyUnreadable, workOf } from './payload.ts';
import { findJob } from './selection.ts';
import { purgeNote } from './stored-lines.ts';

export interface ListedJob extends Omit<Job, 'id' | 'payload' | 'userId'> {
  /** The job's id, in the form that the other commands take. */
  readonly id: string;
  readonly cause: string;
}

export interface JobDetails extends ListedJob {
  readonly payload: unknown;
  readonly result: string | null;
  readonly notes: readonly string[];
  readonly effects: readonly TaskEffect[];
}

export function listedJobOf(job: Job): ListedJob {
  const { payload: _payload, userId: _userId, ...rest } = job;
  return { ...rest, id: nameOfJob(job), cause: causeOf(job) };
}

export async function showJob(store: Store, id: string): Promise<JobDetails> {
  const job = await findJob(store, id);
  const record = job.kind === 'task' ? await store.jobs.record(job.id) : null;
  const unreadable = job.status === 'done' ? null : whyUnreadable(job);
  const notes = [unreadable, record && purgeNote(workOf(job), record)];
  return {
    ...listedJobOf(job),
    payload: job.payload,
    result: record?.result?.summary ?? null,
    notes: notes.flatMap((note) => (note && note !== job.error ? note : [])),
    effects: record ? storedEffects(record) : [],
  };
}
