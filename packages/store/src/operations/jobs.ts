import { z } from 'zod';
import type { CallFunction } from '../port.ts';
import { upgrade, upgraded, upgradedUnparsed } from '../upgrades/upgrade.ts';
import { footprintSchema } from './footprint.ts';

const PAYLOAD_SHAPES = { task: 'work', message: 'content', update: 'update' } as const;

const jobSchema = z
  .object({
    kind: z.enum(['task', 'message', 'update']),
    id: z.number(),
    queue: z.string(),
    gameId: z.string().nullable(),
    status: z.string(),
    attempts: z.number(),
    error: z.string().nullable(),
    trace: z.string().nullable(),
    key: z.string(),
    payload: z.unknown(),
    createdAt: z.string(),
    /** In a list: whom a whisper or a private message is for, or an update from. */
    userId: z.number().nullish(),
  })
  .transform((job) => ({ ...job, payload: upgrade(PAYLOAD_SHAPES[job.kind], job.payload) }));
/** A task, an outbound message or an update, as an operator sees it. */
export type Job = z.infer<typeof jobSchema>;
export type JobId = Pick<Job, 'kind' | 'id'>;

const plansSchema = z.array(z.object({ key: z.string(), plan: upgradedUnparsed('plan') }));

const recordSchema = z.object({
  /** When a worker last began it. */
  claimedAt: z.number().nullable(),
  /** Null until it is done. */
  result: z
    .object({
      summary: z.string(),
      discarded: z.boolean().optional(),
      expired: z.boolean().optional(),
      wrote: footprintSchema.prefault({}),
    })
    .nullable(),
  gameStatus: z.string().nullable(),
  context: upgraded('guzmanContext', z.record(z.string(), z.unknown()).nullable()),
  /** Its own footprint, and those of its game's tasks that finished later. */
  wroteSince: z.array(footprintSchema),
  lines: z.array(z.object({ id: z.number(), reading: z.unknown() })),
  whispers: plansSchema,
  remarks: plansSchema,
  messages: z.array(z.object({ key: z.string(), status: z.string(), text: z.string() })),
  tasks: z.array(
    z.object({
      key: z.string(),
      id: z.number(),
      status: z.string(),
      payload: upgradedUnparsed('work'),
    }),
  ),
});
/** What a task wrote, as far as it is still stored. */
export type TaskRecord = z.infer<typeof recordSchema>;

const gameTableSchema = z.object({
  gameId: z.string(),
  chatId: z.number(),
  title: z.string().nullable(),
  // One game that cannot be read must not keep the others' jobs from being listed.
  players: z
    .array(z.object({ userId: z.number(), name: z.string(), username: z.string().nullish() }))
    .catch([]),
});
/** A game with its group, and all who have had a seat in it. */
export type GameTable = z.infer<typeof gameTableSchema>;

export interface JobFilter {
  gameIds?: readonly string[];
  userIds?: readonly number[];
  /** The kind of a task's work, or `message` or `update`. */
  kind?: string;
  /** Bounds on when it was created. `until` itself is outside them. */
  since?: number;
  until?: number;
  queue?: string;
  status?: string;
  limit: number;
}

export interface JobStore {
  /** Parked work first, then the newest. Other messages and updates need their queue or kind named. */
  list(filter: JobFilter): Promise<Job[]>;
  /** The next ids, oldest first. */
  taskIds(page: { gameId?: string; after: number; limit: number }): Promise<number[]>;
  load(job: JobId): Promise<Job | null>;
  record(taskId: number): Promise<TaskRecord | null>;
  /** False if it is finished, in someone's hands, or a relayed note whose text is gone. */
  retry(job: JobId): Promise<boolean>;
  /** False unless it was parked. */
  discard(job: JobId): Promise<boolean>;
  /** Whether a message that never arrived would now mislead. */
  isStaleMessage(id: number): Promise<boolean>;
  /** The id of the task that made a task, or worded a message. */
  findMaker(job: Pick<Job, 'kind' | 'key' | 'gameId'>): Promise<number | null>;
  tables(): Promise<GameTable[]>;
}

export function jobStore(call: CallFunction): JobStore {
  return {
    list: (filter) => call('list_jobs', filter, z.array(jobSchema)),
    taskIds: (page) => call('list_task_ids', page, z.array(z.number())),
    load: ({ kind, id }) => call('load_job', { kind, id }, jobSchema.nullable()),
    record: (id) => call('load_task_record', { id }, recordSchema.nullable()),
    retry: ({ kind, id }) => call('retry_job', { kind, id }, z.boolean()),
    discard: ({ kind, id }) => call('discard_job', { kind, id }, z.boolean()),
    isStaleMessage: (id) => call('is_stale_message', { id }, z.boolean()),
    findMaker: ({ kind, key, gameId }) =>
      call('find_maker', { list: `${kind}s`, key, gameId }, z.number().nullable()),
    tables: () => call('list_tables', {}, z.array(gameTableSchema)),
  };
}
