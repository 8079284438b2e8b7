import type { Logger } from '@golare/runtime';
import type { JobsOptions, Queue, Worker, WorkerOptions } from 'bullmq';
import { type OutboundJob, QUEUE_NAMES, type QueueName, type TaskJob } from './jobs.ts';

/** A row of `tasks`, as far as its job needs it. */
export interface Enqueueable {
  readonly id: number;
  readonly queue: string;
  readonly attempts: number;
}

export interface Consumer {
  /** Takes no more jobs, and waits for those that are running. */
  stop(): Promise<void>;
}

/** Jobs only wake consumers, so adding one never waits or fails: the sweep makes up for a loss. */
export interface Queues {
  enqueue(tasks: readonly Enqueueable[]): void;
  wakeSender(): void;
  consume(name: QueueName, concurrency: number, handle: (job: unknown) => Promise<void>): Consumer;
}

export interface BullQueues extends Queues {
  readonly all: readonly Queue[];
  /** Asks the queues' server, and gives false if it is away or silent. */
  answers(): Promise<boolean>;
  close(): Promise<void>;
}

type Processor = (job: { data: unknown }) => Promise<void>;

/** How BullMQ is reached: on Redis, or on the embedded database. */
export interface QueueConnection {
  queue(name: QueueName): Queue;
  worker(name: QueueName, processor: Processor, options: Partial<WorkerOptions>): Worker;
  answers(): Promise<boolean>;
  close(): void;
}

// A job that is kept would make the sweep's next `add` of its id a no-op.
const REMOVED_WHEN_DONE: JobsOptions = { removeOnComplete: true, removeOnFail: true };
const ONE_WAKE_AT_A_TIME: JobsOptions = { deduplication: { id: 'wake', keepLastIfActive: true } };
const STALL_DETECTION: Partial<WorkerOptions> = { lockDuration: 10_000, stalledInterval: 5000 };
const LEAST_BULK = 5;
const WARN_EVERY_MS = 30_000;

export function createQueues(connection: QueueConnection, log: Logger): BullQueues {
  const warn = throttled((err) => log.warn({ err }, 'A queue failed; the sweep will catch up'));
  const all = QUEUE_NAMES.map((name) => connection.queue(name).on('error', warn));
  const adding = new Set<Promise<unknown>>();

  /** Remembers an `add` that nobody awaits, so that closing can wait for it. */
  function track(added: Promise<unknown> | undefined): void {
    const settled = added?.catch(warn).finally(() => settled && adding.delete(settled));
    if (settled) adding.add(settled);
  }

  return {
    all,
    answers: connection.answers,
    enqueue(tasks) {
      for (const queue of all) {
        const jobs = tasks.filter((task) => task.queue === queue.name).map(jobFor);
        // On the embedded database, a bulk costs as much as five single jobs.
        if (jobs.length >= LEAST_BULK) track(queue.addBulk(jobs));
        else for (const { name, data, opts } of jobs) track(queue.add(name, data, opts));
      }
    },
    wakeSender() {
      const outbound = all.find(({ name }) => name === 'outbound');
      const job: OutboundJob = { v: 1 };
      track(outbound?.add('wake', job, { ...REMOVED_WHEN_DONE, ...ONE_WAKE_AT_A_TIME }));
    },
    consume(name, concurrency, handle) {
      const running = new Set<Promise<void>>();
      const processor: Processor = ({ data }) => {
        const work = handle(data).finally(() => running.delete(work));
        running.add(work);
        return work;
      };
      const worker = connection.worker(name, processor, { ...STALL_DETECTION, concurrency });
      worker.on('error', warn);
      return {
        async stop() {
          // A graceful close talks to Redis, and would wait for ever for one that is away.
          await worker.close(!(await connection.answers()));
          await Promise.allSettled(running);
        },
      };
    },
    async close() {
      if (await connection.answers()) await Promise.all(adding);
      await Promise.allSettled(all.map((queue) => queue.close()));
      connection.close();
    },
  };
}

/** A job's id holds the task and the attempt, so a dead worker's job cannot block a retry. */
function jobFor({ id, attempts }: Enqueueable): { name: string; data: TaskJob; opts: JobsOptions } {
  const opts = { ...REMOVED_WHEN_DONE, jobId: `task-${id}-${attempts}` };
  return { name: 'task', data: { v: 1, taskId: id }, opts };
}

function throttled(report: (error: unknown) => void): (error: unknown) => void {
  let quietUntil = 0;
  return (error) => {
    if (performance.now() < quietUntil) return;
    quietUntil = performance.now() + WARN_EVERY_MS;
    report(error);
  };
}
