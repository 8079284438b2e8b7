import type { Job, Store } from '@golare/store';
import { updateTypeOf, whyUnreadable } from './cause.ts';
import { nameOf } from './job-id.ts';
import { type JobSelection, namedJobs } from './selection.ts';

export interface RetriedJob {
  readonly id: string;
  /** `unneeded`: it is done, or on its way. `refused`: it stays as it is, and will not be done. */
  readonly outcome: 'retried' | 'unneeded' | 'refused';
  readonly detail: string;
}

const MOST_AT_ONCE = 10_000;
const TEXT_ERASED = 'Its text was erased when it was parked, so its writer must send it again.';

/** Hands work back to the running services. Selecting a game, or all, takes only parked work. */
export async function retryJobs(store: Store, selection: JobSelection): Promise<RetriedJob[]> {
  const parked = { gameId: selection.game, status: 'parked', limit: MOST_AT_ONCE };
  const jobs = (await namedJobs(store, selection)) ?? (await store.jobs.list(parked)).reverse();
  const results: RetriedJob[] = [];
  for (const job of jobs) results.push({ id: nameOf(job), ...(await retryOne(store, job)) });
  return results;
}

async function retryOne(store: Store, job: Job): Promise<Omit<RetriedJob, 'id'>> {
  const { status } = job;
  if (status === 'done') return { outcome: 'unneeded', detail: 'It is done, and is not repeated.' };
  const obstacle = whyUnreadable(job) ?? (hasLostItsText(job) ? TEXT_ERASED : null);
  if (obstacle) return { outcome: 'refused', detail: `It stays ${status}. ${obstacle}` };

  if (await store.jobs.retry(job)) {
    return { outcome: 'retried', detail: 'Running services will take it up within seconds.' };
  }
  if (status === 'pending' || status === 'running') {
    return { outcome: 'unneeded', detail: `It is ${status}, and needs no retry.` };
  }
  const detail =
    status === 'parked' ? TEXT_ERASED : `It was ${status} for good, and is not sent again.`;
  return { outcome: 'refused', detail };
}

/** Only a service message means anything without its text. */
function hasLostItsText(job: Job): boolean {
  if (job.status !== 'parked' || updateTypeOf(job) !== 'message') return false;
  const { message } = (job.payload as { update: { message: object } }).update;
  return !['left_chat_member', 'migrate_to_chat_id', 'migrate_from_chat_id'].some(
    (key) => key in message,
  );
}
