import { plural } from '@golare/runtime';
import type { Job } from '@golare/store';
import { chatIdOf, updateTypeOf, workOf } from './payload.ts';

/** Says in a few words what a job is for. */
export function causeOf(job: Job): string {
  if (job.kind === 'update') return updateTypeOf(job) ?? 'update';
  if (job.kind === 'message') return `message to ${chatIdOf(job) ?? 'a chat'}`;
  const work = workOf(job);
  if (!work) return 'unreadable payload';
  switch (work.kind) {
    case 'count':
      return `count ${plural(work.messageIds.length, 'line')}`;
    case 'event':
      return work.resumed ? `${work.event.type}, relabelled` : work.event.type;
    case 'narrate':
      return `narrate ${work.scene}`;
    case 'prepare':
      return `prepare mission ${work.round}`;
    case 'relabel':
      return `relabel round ${work.round}`;
    default:
      return work.kind;
  }
}
