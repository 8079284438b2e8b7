import { z } from 'zod';
import { type CallFunction, LONGEST_CALL_MS } from '../port.ts';
import { nothing } from './nothing.ts';

/** Small enough for any proxy in front of Supabase's Data API. */
export const PAGE_BYTES = 500_000;
/** The two calls that handle every row take as long as the database is large. */
const PATIENT = { timeoutMs: LONGEST_CALL_MS };

export const contentsSchema = z.object({
  /** In the order of their rows. */
  tables: z.array(
    z.object({ name: z.string(), columns: z.array(z.string()).min(1), rows: z.int().min(0) }),
  ),
  /** The last value drawn, by `table.column`. */
  sequences: z.record(z.string(), z.int()),
});
/** What a backup holds. */
export type Contents = z.infer<typeof contentsSchema>;

const snapshotSchema = contentsSchema.extend({ pages: z.number() });

const obstacleSchema = z.discriminatedUnion('reason', [
  z.object({ reason: z.literal('gateway') }),
  /** `data` names a table that has rows, and `unknown` a column that this schema lacks. */
  z.object({ reason: z.enum(['data', 'unknown']), name: z.string() }),
]);
export type Obstacle = z.infer<typeof obstacleSchema>;

/** Some rows of one table, as a JSON object a line. */
export interface Page {
  table: string;
  rows: number;
  lines: string;
}

/** A `transfer` is a name of the caller's own for one backup or restore. Pages count from 1. */
export interface BackupStore {
  /** Sets aside a copy of every table as it is at one instant. */
  snapshot(transfer: string): Promise<z.infer<typeof snapshotSchema>>;
  /** Null if the copy is gone. */
  readPage(transfer: string, page: number): Promise<string | null>;
  /** With `replace`, the data that is there is no obstacle. */
  obstacle(contents: Contents, replace?: boolean): Promise<Obstacle | null>;
  stage(transfer: string, page: number, content: Page): Promise<void>;
  /** Moves all that was staged into the tables, unless there is an obstacle. */
  apply(transfer: string, contents: Contents, replace?: boolean): Promise<Obstacle | null>;
  discard(transfer: string): Promise<void>;
}

export function backupStore(call: CallFunction): BackupStore {
  return {
    snapshot: (transfer) =>
      call('take_snapshot', { transfer, pageBytes: PAGE_BYTES }, snapshotSchema, PATIENT),
    readPage: (transfer, page) => call('read_page', { transfer, page }, z.string().nullable()),
    obstacle: ({ tables }, replace) =>
      call('restore_obstacle', { tables, replace }, obstacleSchema.nullable()),
    stage: (transfer, page, content) => call('stage_page', { transfer, page, ...content }, nothing),
    apply: (transfer, { tables, sequences }, replace) =>
      call(
        replace ? 'apply_replacement' : 'apply_restore',
        { transfer, tables, sequences, replace },
        obstacleSchema.nullable(),
        PATIENT,
      ),
    discard: (transfer) => call('discard_pages', { transfer }, nothing),
  };
}
