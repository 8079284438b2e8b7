import { explainUnreadable } from '@golare/queues';
import { type Job, type Work, workSchema } from '@golare/store';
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

export function chatIdOf(job: Job): number | undefined {
  return messageSchema.safeParse(job.payload).data?.chatId;
}

/** Gives the type of a Telegram update, such as `message` or `callback_query`. */
export function updateTypeOf(job: Job): string | undefined {
  const update = updateSchema.safeParse(job.payload).data?.update ?? {};
  return Object.keys(update).find((key) => key !== 'update_id');
}
