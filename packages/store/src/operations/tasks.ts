import { z } from 'zod';
import type { CallFunction } from '../port.ts';
import { upgradedUnparsed, versionOf } from '../upgrades/upgrade.ts';
import type { Effects } from './effects.ts';
import { footprintOf } from './footprint.ts';
import { nothing } from './nothing.ts';
import { type Run, runRowOf } from './runs.ts';
import { type TaskRef, taskRefSchema } from './task-ref.ts';

export const taskSchema = taskRefSchema.extend({
  key: z.string(),
  gameId: z.string().nullable(),
  /** Parsed by the worker, which parks what it cannot read. */
  payload: upgradedUnparsed('work'),
});
export type Task = z.infer<typeof taskSchema>;

/** How a write that can race ended. On a conflict nothing was written: read again and redo. */
export const commitResultSchema = z.discriminatedUnion('result', [
  z.object({ result: z.literal('applied'), tasks: z.array(taskRefSchema) }),
  z.object({ result: z.enum(['duplicate', 'conflict']) }),
]);
export type CommitResult = z.infer<typeof commitResultSchema>;

interface TaskFailure {
  id: number;
  error: string;
  stack?: string;
  /** Null parks the task. */
  retryAt: number | null;
}

export interface TaskStore {
  /** Null if it is done, parked or in another worker's hands. */
  claim(claim: { id: number; until: number; mostAttempts: number }): Promise<Task | null>;
  extend(id: number, until: number): Promise<void>;
  complete(task: TaskRef, effects: Effects, runs?: readonly Run[]): Promise<CommitResult>;
  fail(failure: TaskFailure, runs?: readonly Run[]): Promise<void>;
  parkJob(job: { queue: string; payload: unknown; error: string }): Promise<void>;
  sweep(request: { limit: number; until: number }): Promise<TaskRef[]>;
}

export function taskStore(call: CallFunction): TaskStore {
  return {
    claim: (claim) => call('claim_task', claim, taskSchema.nullable()),
    extend: (id, until) => call('extend_task', { id, until }, nothing),
    complete({ id, trace }, effects, runs = []) {
      const result = { ...effects.result, wrote: footprintOf(effects) };
      const tally = effects.tally && { ...effects.tally, v: versionOf('counter') };
      const args = { id, trace, effects: { messages: [], ...effects, tally, result } };
      return call('complete_task', { ...args, runs: runs.map(runRowOf) }, commitResultSchema);
    },
    fail: (failure, runs = []) =>
      call('fail_task', { ...failure, runs: runs.map(runRowOf) }, nothing),
    parkJob: (job) => call('park_job', job, nothing),
    sweep: (request) => call('sweep_tasks', request, z.array(taskRefSchema)),
  };
}
