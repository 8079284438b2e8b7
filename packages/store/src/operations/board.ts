import { z } from 'zod';
import type { CallFunction } from '../port.ts';

/** BullMQ's names: parked work has `failed`, and a task that waits for another try is `delayed`. */
const stateSchema = z.enum(['completed', 'failed', 'delayed']);

const boardJobSchema = z.object({
  kind: z.enum(['task', 'message', 'update']),
  id: z.number(),
  state: stateSchema,
  name: z.string(),
  gameId: z.string().nullable(),
  attempts: z.number(),
  trace: z.string().nullable(),
  error: z.string().nullable(),
  stack: z.string().nullable(),
  result: z.string().nullable(),
  createdAt: z.string(),
  finishedAt: z.string().nullable(),
});
/** A job that has run, with no text of any player's or message's. */
export type BoardJob = z.infer<typeof boardJobSchema>;

export interface BoardStore {
  count(queue: string): Promise<Partial<Record<BoardJob['state'], number>>>;
  /** The newest first. */
  list(page: { queue: string; state: string; offset: number; limit: number }): Promise<BoardJob[]>;
  load(queue: string, id: number): Promise<BoardJob | null>;
}

export function boardStore(call: CallFunction): BoardStore {
  const list = (args: object): Promise<BoardJob[]> =>
    call('list_board_jobs', args, z.array(boardJobSchema));
  return {
    count: (queue) => call('count_board_jobs', { queue }, z.partialRecord(stateSchema, z.number())),
    list,
    load: async (queue, id) => (await list({ queue, id, limit: 1 }))[0] ?? null,
  };
}
