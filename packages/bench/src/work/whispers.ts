import { createTaskHandler, runTask } from '@golare/analysis-worker';
import { createLogger, createMetrics } from '@golare/runtime';
import { createStore, type Port, type TaskRef, type Work } from '@golare/store';
import type { Sql } from '../lab/site.ts';
import type { Seeded } from './seed.ts';

/** A clock half an hour ahead, so that no sweep takes the new tasks before the benchmark queues them. */
const LATER = { now: () => Date.now() + 1_800_000 };

/** Plans the games' 13:00 whispers with the worker's own code, and gives the tasks that word them. */
export async function planWhispers(
  { port, sql }: { port: Port; sql: Sql },
  games: readonly Seeded[],
): Promise<TaskRef[]> {
  const event = { type: 'slot_reached', slot: 'whisper', round: 2, hour: 4 } as const;
  const work: Work = { v: 1, kind: 'event', event, version: 0, at: Date.now() };
  const slots = await sql<{ id: number }>(
    `insert into tasks (key, queue, game_id, payload, retry_at)
     select id || '/slot', 'game-events', id, $2, $3 from unnest($1::text[]) id returning id::integer`,
    [games.map(({ id }) => id), work, LATER.now()],
  );

  const planned: TaskRef[] = [];
  const shared = {
    store: createStore(port, LATER),
    clock: LATER,
    metrics: createMetrics(),
    log: createLogger('warn'),
  };
  const parts = {
    ...shared,
    handleTask: createTaskHandler({
      ...shared,
      model: null,
      hasToneModel: false,
      gameBudgetUsd: 0,
    }),
    queues: {
      enqueue: (tasks: readonly unknown[]) => void planned.push(...(tasks as TaskRef[])),
      wakeSender: () => undefined,
    },
  };
  for (const { id } of slots) await runTask(parts, id);
  return planned.sort((a, b) => a.id - b.id);
}
