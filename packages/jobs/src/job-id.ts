import { UserError } from '@golare/runtime';
import type { Job, JobId, Store } from '@golare/store';

/** A task goes by its bare number, as in the logs. BullMQ's own ids are `task-NUMBER-ATTEMPT`. */
const JOB_ID = /^(?:(task|message|update)-)?(\d{1,15})(?:(?<=task-\d+)-\d+)?$/;

export function nameOf({ kind, id }: JobId): string {
  return kind === 'task' ? String(id) : `${kind}-${id}`;
}

export function parseJobId(text: string): JobId | null {
  const [, kind = 'task', id] = JOB_ID.exec(text) ?? [];
  return id ? { kind: kind as JobId['kind'], id: Number(id) } : null;
}

export async function findJob(store: Store, text: string): Promise<Job> {
  const id = parseJobId(text);
  const job = id && (await store.jobs.load(id));
  if (job) return job;
  throw new UserError(
    `There is no job ${text}. See \`golare jobs list\`; finished jobs are pruned after 7 days.`,
  );
}
