import { z } from 'zod';

/** Enough to enqueue a task. */
export const taskRefSchema = z.object({
  id: z.number(),
  queue: z.string(),
  attempts: z.number(),
  trace: z.string().nullable(),
});
export type TaskRef = z.infer<typeof taskRefSchema>;
