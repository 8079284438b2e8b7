import { holdReasonSchema } from '@golare/game/shapes';
import { z } from 'zod';
import type { CallFunction } from '../port.ts';
import { gameStatusSchema } from './directory.ts';

/** How long things are kept. docs/privacy.md states these to players. */
const RETENTION = { updateDays: 3, workDays: 7, gameDays: 30 };
const PRUNE_BATCH = 5000;
/** How long after its time a game counts as overdue. */
const OVERDUE_GRACE_MS = 60_000;

const backlogSchema = z.object({
  /** The task queues that have work, `outbound`, and the unhandled `updates`. */
  queues: z.array(z.object({ queue: z.string(), depth: z.number(), ageSeconds: z.number() })),
  /** Those of the queued tasks that have failed, and wait for another try. */
  retrying: z.number(),
  parked: z.object({ tasks: z.number(), outbound: z.number(), updates: z.number() }),
  nextDeadline: z.number().nullable(),
  /** When the next held message may go out. */
  nextRelease: z.number().nullable(),
  /** Some message is being sent, or could be. */
  sendable: z.boolean(),
});
export type Backlog = z.infer<typeof backlogSchema>;

const countSchema = z.number().default(0);
const gaugesSchema = z.object({
  backlog: backlogSchema,
  hasActiveGateway: z.boolean(),
  games: z.record(gameStatusSchema, countSchema),
  /** A reason that only a broken state could name is passed over. */
  held: z.object(Object.fromEntries(holdReasonSchema.options.map((key) => [key, countSchema]))),
  /** Games that should have moved on, and are not held. */
  overdue: z.number(),
});
export type GaugeReadings = z.infer<typeof gaugesSchema>;

export interface UpkeepStore {
  backlog(): Promise<Backlog>;
  /** Gives all that `/metrics` reports of the database. */
  gauges(): Promise<GaugeReadings>;
  /** True if there may be more to prune. */
  prune(): Promise<boolean>;
}

export function upkeepStore(call: CallFunction): UpkeepStore {
  return {
    backlog: () => call('read_backlog', {}, backlogSchema),
    gauges: () => call('read_gauges', { graceMs: OVERDUE_GRACE_MS }, gaugesSchema),
    prune: () => call('prune', { ...RETENTION, limit: PRUNE_BATCH }, z.boolean()),
  };
}
