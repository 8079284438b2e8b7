import { z } from 'zod';

/** The queues that workers consume. */
export const TASK_QUEUES = ['message-captured', 'game-events', 'writing', 'drawing'] as const;
export const QUEUE_NAMES = [...TASK_QUEUES, 'outbound'] as const;
export type QueueName = (typeof QUEUE_NAMES)[number];

/** Names a row of `tasks`. The work itself, and whether it is done, is in the database. */
export const taskJobSchema = z.object({ v: z.literal(1), taskId: z.int() });
export type TaskJob = z.infer<typeof taskJobSchema>;

/** Tells the sender that there are new outbound rows. */
export const outboundJobSchema = z.object({ v: z.literal(1) });
export type OutboundJob = z.infer<typeof outboundJobSchema>;

/** Tells an operator why a payload could not be read. */
export function explainUnreadable(payload: unknown): string {
  const version = z.object({ v: z.number() }).safeParse(payload).data?.v ?? 0;
  return version > 1
    ? `The payload has version ${version}, from a newer Golare. Upgrade, then retry it.`
    : 'The payload is not one that this Golare can read.';
}
