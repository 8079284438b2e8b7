import { type Job, nameOfJob, type Store } from '@golare/store';
import { updateTypeOf, whyUnreadable, workOf } from './payload.ts';
import { type JobSelection, namedOrParkedJobs } from './selection.ts';

export interface RetriedJob {
  readonly id: string;
  /** `unneeded`: it is done, or on its way. `refused`: it stays as it is, and will not be done. */
  readonly outcome: 'retried' | 'unneeded' | 'refused';
  readonly detail: string;
}

const STALE = 'It has gone stale, and would mislead if it were sent now. Discard it.';
const EXPIRED = 'Its time has passed, so running services will complete it and send nothing.';
const TEXT_ERASED = 'Its text was erased when it was parked, so its writer must send it again.';

/** Hands work back to the running services. Selecting a game, or all, takes only parked work. */
export async function retryJobs(
  store: Store,
  selection: JobSelection,
  now: number,
): Promise<RetriedJob[]> {
  const results: RetriedJob[] = [];
  for (const job of await namedOrParkedJobs(store, selection)) {
    results.push({ id: nameOfJob(job), ...(await retryOne(store, job, now)) });
  }
  return results;
}

async function retryOne(store: Store, job: Job, now: number): Promise<Omit<RetriedJob, 'id'>> {
  const { status } = job;
  if (status === 'done') return { outcome: 'unneeded', detail: 'It is done, and is not repeated.' };
  const obstacle = await obstacleTo(store, job);
  if (obstacle) return { outcome: 'refused', detail: `It stays ${status}. ${obstacle}` };

  if (await store.jobs.retry(job)) {
    const work = workOf(job);
    const hasExpired = work && 'expiresAt' in work && work.expiresAt <= now;
    return {
      outcome: 'retried',
      detail: hasExpired ? EXPIRED : 'Running services will take it up within seconds.',
    };
  }
  if (status === 'pending' || status === 'running') {
    return { outcome: 'unneeded', detail: `It is ${status}, and needs no retry.` };
  }
  const detail =
    status === 'parked' ? TEXT_ERASED : `It was ${status} for good, and is not sent again.`;
  return { outcome: 'refused', detail };
}

async function obstacleTo(store: Store, job: Job): Promise<string | null> {
  const isParkedMessage = job.kind === 'message' && job.status === 'parked';
  if (isParkedMessage && (await store.jobs.isStaleMessage(job.id))) return STALE;
  return whyUnreadable(job) ?? (hasLostItsText(job) ? TEXT_ERASED : null);
}

/** A parked update loses its text, which leaves only a notice of leaving or moving of any use. */
function hasLostItsText(job: Job): boolean {
  if (job.status !== 'parked' || updateTypeOf(job) !== 'message') return false;
  const { message } = (job.payload as { update: { message: object } }).update;
  return !['left_chat_member', 'migrate_to_chat_id', 'migrate_from_chat_id'].some(
    (key) => key in message,
  );
}
