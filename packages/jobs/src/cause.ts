import { explainUnreadable } from '@golare/queues';
import { plural } from '@golare/runtime';
import { type Job, type TaskRecord, type Work, workSchema } from '@golare/store';
import { z } from 'zod';

const updateSchema = z.object({ v: z.literal(1), update: z.record(z.string(), z.unknown()) });
const messageSchema = z.object({ v: z.literal(1), chatId: z.number() });

export function workOf(job: Job): Work | undefined {
  return workSchema.safeParse(job.payload).data;
}

/** Says why this version cannot read the job, or gives null if it can. */
export function whyUnreadable({ kind, payload }: Job): string | null {
  const schema = { task: workSchema, message: messageSchema, update: updateSchema }[kind];
  return schema.safeParse(payload).success ? null : explainUnreadable(payload);
}

/** Gives the type of a Telegram update, such as `message` or `callback_query`. */
export function updateTypeOf(job: Job): string | undefined {
  const update = updateSchema.safeParse(job.payload).data?.update ?? {};
  return Object.keys(update).find((key) => key !== 'update_id');
}

/** Says in a few words what a job is for. */
export function causeOf(job: Job): string {
  if (job.kind === 'update') return updateTypeOf(job) ?? 'update';
  if (job.kind === 'message') {
    return `message to ${messageSchema.safeParse(job.payload).data?.chatId ?? 'a chat'}`;
  }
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

/** Gives a note if the chat lines that a task read have been deleted. */
export function purgeNote(work: Work | undefined, record: TaskRecord): string | null {
  const kept = record.result ? ', so the stored result is kept' : '';
  if (work?.kind === 'count') {
    const total = work.messageIds.length;
    const gone = total - record.lines.length;
    return gone > 0 ? `It has had ${gone} of ${plural(total, 'chat line')} purged${kept}.` : null;
  }
  return record.gameStatus === 'ended'
    ? `Its game has ended and the chat has been purged${kept}.`
    : null;
}
