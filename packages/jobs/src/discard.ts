import { nameOfJob, type Store } from '@golare/store';
import { type JobSelection, namedOrParkedJobs } from './selection.ts';

export interface DiscardedJob {
  readonly id: string;
  /** `refused`: it is not parked, and stays as it is. */
  readonly outcome: 'discarded' | 'refused';
  readonly detail: string;
}

/** Gives up parked work for good. Nothing of it is stored or sent. */
export async function discardJobs(store: Store, selection: JobSelection): Promise<DiscardedJob[]> {
  const results: DiscardedJob[] = [];
  for (const job of await namedOrParkedJobs(store, selection)) {
    const id = nameOfJob(job);
    results.push(
      (await store.jobs.discard(job))
        ? { id, outcome: 'discarded', detail: `It had failed with: ${job.error ?? 'no error'}` }
        : { id, outcome: 'refused', detail: 'Only parked work can be discarded, and this is not.' },
    );
  }
  return results;
}
