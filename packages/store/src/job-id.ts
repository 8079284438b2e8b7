import type { JobId } from './operations/jobs.ts';

/** A task goes by its bare number, as in the logs. BullMQ's own ids are `task-NUMBER-ATTEMPT`. */
const JOB_ID = /^(?:(task|message|update)-)?(\d{1,15})(?:(?<=task-\d+)-\d+)?$/;

export function nameOfJob({ kind, id }: JobId): string {
  return kind === 'task' ? String(id) : `${kind}-${id}`;
}

export function parseJobId(text: string): JobId | null {
  const [, kind = 'task', id] = JOB_ID.exec(text) ?? [];
  return id ? { kind: kind as JobId['kind'], id: Number(id) } : null;
}
