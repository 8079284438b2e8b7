import type { Queues } from '@golare/queues';
import type { FaultRun } from '../fault-run.ts';
import type { SimulatedProcess } from '../simulated-process.ts';

interface QueuedJob {
  readonly queue: string;
  readonly payload: object;
}

interface JobTaker {
  readonly queue: string;
  readonly process: SimulatedProcess;
  readonly handle: (payload: unknown) => Promise<void>;
  readonly inHand: Set<Promise<void>>;
  free: number;
}

/** How long it takes a process to find that its connections are silent, and open new ones. */
const RECONNECT_MS = 20_000;

/** Queues that promise nothing: jobs come in any order, late, twice or never. */
export class FaultyQueues {
  readonly #run: FaultRun;
  readonly #waiting = new Set<QueuedJob>();
  readonly #takers = new Set<JobTaker>();
  readonly #silenced = new Set<SimulatedProcess>();
  /** Jobs that were on their way at an emptying go with it. */
  #emptyings = 0;

  constructor(run: FaultRun) {
    this.#run = run;
  }

  empty(): void {
    this.#waiting.clear();
    this.#emptyings++;
  }

  /** For a while, the process gets no jobs, and those that it adds are lost. */
  silence(process: SimulatedProcess): void {
    this.#silenced.add(process);
    process.after(RECONNECT_MS, () => {
      this.#silenced.delete(process);
      this.#handOut();
    });
  }

  queuesFor(process: SimulatedProcess): Queues {
    const add = (queue: string, payload: object): void => {
      if (this.#isConnected(process)) this.#add({ queue, payload });
    };
    return {
      enqueue(tasks) {
        for (const { queue, id } of tasks) add(queue, { v: 1, taskId: id });
      },
      wakeSender: () => add('outbound', { v: 1 }),
      consume: (queue, free, handle) => {
        const taker: JobTaker = { queue, process, handle, free, inHand: new Set() };
        this.#takers.add(taker);
        this.#handOut();
        return {
          stop: async () => {
            this.#takers.delete(taker);
            await Promise.allSettled(taker.inHand);
          },
        };
      },
    };
  }

  #isConnected(process: SimulatedProcess): boolean {
    return process.alive && !this.#silenced.has(process);
  }

  #add(job: QueuedJob): void {
    const { schedule, dice, faults } = this.#run;
    if (faults.strikes('job dropped')) return;
    const emptyings = this.#emptyings;
    for (let copies = faults.strikes('job doubled') ? 2 : 1; copies > 0; copies--) {
      schedule.after(dice.between(1, faults.strikes('job delayed') ? 20_000 : 10), () => {
        if (emptyings === this.#emptyings) this.#waiting.add({ ...job });
        this.#handOut();
      });
    }
  }

  #handOut(): void {
    for (const job of this.#waiting) {
      const able = [...this.#takers].filter(
        ({ queue, process, free }) => queue === job.queue && this.#isConnected(process) && free > 0,
      );
      const taker = this.#run.dice.pick(able);
      if (!taker) continue;
      this.#waiting.delete(job);
      taker.free--;
      const work = taker.process
        .sleep(0)
        .then(() => taker.handle(job.payload))
        .finally(() => {
          taker.inHand.delete(work);
          taker.free++;
          this.#handOut();
        });
      taker.inHand.add(work);
    }
  }
}
