import type { Job, JobFilter, Store } from '@golare/store';
import { causeOf, purgeNote, whyUnreadable, workOf } from './cause.ts';
import { type Effect, storedEffects } from './effects.ts';
import { findJob, nameOf } from './job-id.ts';
import { checkGame } from './selection.ts';

export interface Listed extends Omit<Job, 'id' | 'payload'> {
  /** As the other commands take it. */
  readonly id: string;
  readonly cause: string;
}

export interface Shown extends Listed {
  readonly payload: unknown;
  readonly result: string | null;
  readonly notes: readonly string[];
  readonly effects: readonly Effect[];
}

function listed(job: Job): Listed {
  const { payload: _payload, ...rest } = job;
  return { ...rest, id: nameOf(job), cause: causeOf(job) };
}

export async function listJobs(store: Store, filter: JobFilter): Promise<Listed[]> {
  await checkGame(store, filter.gameId);
  return (await store.jobs.list(filter)).map(listed);
}

export async function showJob(store: Store, id: string): Promise<Shown> {
  const job = await findJob(store, id);
  const record = job.kind === 'task' ? await store.jobs.record(job.id) : null;
  const unreadable = job.status === 'done' ? null : whyUnreadable(job);
  const notes = [unreadable, record && purgeNote(workOf(job), record)];
  return {
    ...listed(job),
    payload: job.payload,
    result: record?.result?.summary ?? null,
    notes: notes.flatMap((note) => (note && note !== job.error ? note : [])),
    effects: record ? storedEffects(record) : [],
  };
}
