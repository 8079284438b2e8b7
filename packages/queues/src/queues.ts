import type { Logger } from '@golare/runtime';
import type { JobsOptions, Queue, Worker, WorkerOptions } from 'bullmq';
import { type OutboundJob, QUEUE_NAMES, type QueueName, type TaskJob } from './jobs.ts';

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
const FORGOTTEN: JobsOptions = { removeOnComplete: true, removeOnFail: true };
const ONE_WAKE_AT_A_TIME: JobsOptions = { deduplication: { id: 'wake', keepLastIfActive: true } };
const STALLS: Partial<WorkerOptions> = { lockDuration: 10_000, stalledInterval: 5000 };
const LEAST_BULK = 5;
const COMPLAIN_EVERY_MS = 30_000;

export function createQueues(backend: QueueConnection, log: Logger): BullQueues {
  const complain = rarely((err) => log.warn({ err }, 'Queue trouble; the sweep will catch up'));
  const all = QUEUE_NAMES.map((name) => backend.queue(name).on('error', complain));
  const adding = new Set<Promise<unknown>>();

  function track(added: Promise<unknown> | undefined): void {
    const settled = added?.catch(complain).finally(() => settled && adding.delete(settled));
    if (settled) adding.add(settled);
  }

  return {
    all,
    answers: backend.answers,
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
      track(outbound?.add('wake', job, { ...FORGOTTEN, ...ONE_WAKE_AT_A_TIME }));
    },
    consume(name, concurrency, handle) {
      const inHand = new Set<Promise<void>>();
      const process: Processor = ({ data }) => {
        const work = handle(data).finally(() => inHand.delete(work));
        inHand.add(work);
        return work;
      };
      const worker = backend.worker(name, process, { ...STALLS, concurrency });
      worker.on('error', complain);
      return {
        async stop() {
          // A graceful close talks to Redis, and would wait for ever for one that is away.
          await worker.close(!(await backend.answers()));
          await Promise.allSettled(inHand);
        },
      };
    },
    async close() {
      if (await backend.answers()) await Promise.all(adding);
      await Promise.allSettled(all.map((queue) => queue.close()));
      backend.close();
    },
  };
}

/** A job's id holds the task and the attempt, so a dead worker's job cannot block a retry. */
function jobFor({ id, attempts }: Enqueueable): { name: string; data: TaskJob; opts: JobsOptions } {
  const opts = { ...FORGOTTEN, jobId: `task-${id}-${attempts}` };
  return { name: 'task', data: { v: 1, taskId: id }, opts };
}

function rarely(report: (error: unknown) => void): (error: unknown) => void {
  let quietUntil = 0;
  return (error) => {
    if (performance.now() < quietUntil) return;
    quietUntil = performance.now() + COMPLAIN_EVERY_MS;
    report(error);
  };
}
