import { BullMQAdapter } from '@bull-board/api/bullMQAdapter';
import type { Job, Queue } from 'bullmq';

const PAST_STATES = ['failed', 'delayed', 'completed'] as const;
type PastState = (typeof PAST_STATES)[number];
type State = Parameters<BullMQAdapter['getJobs']>[0][number];
type Counts = Awaited<ReturnType<BullMQAdapter['getJobCounts']>>;

/** Work that has run, under the id that `golare jobs` takes. */
export interface PastJob {
  readonly id: string;
  readonly state: PastState;
  readonly name: string;
  readonly data: object;
  readonly attempts: number;
  readonly error: string | null;
  readonly stack: string | null;
  readonly result: string | null;
  readonly createdAt: number;
  readonly finishedAt: number | null;
}

/** Where the outcome of work is kept. BullMQ forgets a job once it has woken a consumer. */
export interface JobHistory {
  count(queue: string): Promise<Partial<Record<PastState, number>>>;
  list(page: {
    queue: string;
    state: PastState;
    offset: number;
    limit: number;
  }): Promise<PastJob[]>;
  load(queue: string, id: string): Promise<PastJob | null>;
}

/** Shows a queue's waiting and active jobs from BullMQ, and all that have run from the history. */
export class HistoryAdapter extends BullMQAdapter {
  readonly #history: JobHistory;
  readonly #name: string;
  readonly #liveStates: State[];

  /** Work that has no queue is shown under its own `name`, and uses `queue` only as a connection. */
  constructor(queue: Queue, history: JobHistory, name: string = queue.name) {
    const description =
      'Failed work is parked. See `golare jobs explain ID`, `retry` and `discard`.';
    super(queue, { readOnlyMode: true, description });
    this.#history = history;
    this.#name = name;
    this.#liveStates = name === queue.name ? ['active', 'waiting'] : [];
  }

  override getName(): string {
    return this.#name;
  }

  override getJobStatuses(): State[] {
    return [...this.#liveStates, ...PAST_STATES];
  }

  override async getJobCounts(): Promise<Counts> {
    const [live, past] = await Promise.all([super.getJobCounts(), this.#history.count(this.#name)]);
    const none = Object.fromEntries(Object.keys(live).map((state) => [state, 0])) as Counts;
    return { ...(this.#liveStates.length > 0 ? live : none), ...past };
  }

  override async getJobs(states: State[], start = 0, end = start): Promise<Job[]> {
    const live = this.#liveStates.filter((state) => states.includes(state));
    const page = { queue: this.#name, offset: start, limit: end - start + 1 };
    const [current, ...past] = await Promise.all([
      live.length > 0 ? super.getJobs(live, start, end) : [],
      ...PAST_STATES.filter((state) => states.includes(state)).map((state) =>
        this.#history.list({ ...page, state }),
      ),
    ]);
    return [...current, ...past.flat().map(asBullJob)];
  }

  override async getJob(id: string): Promise<Job | undefined> {
    const past = await this.#history.load(this.#name, id);
    return past ? asBullJob(past) : super.getJob(id);
  }
}

/** Gives the two methods of a job that a read-only board calls. */
function asBullJob(past: PastJob): Job {
  const { id, name, data, state } = past;
  const hasFailed = state !== 'completed';
  const json = {
    id,
    name,
    data,
    opts: {},
    progress: 0,
    attemptsMade: past.attempts,
    timestamp: past.createdAt,
    finishedOn: past.finishedAt,
    failedReason: hasFailed ? past.error : null,
    stacktrace: hasFailed ? [past.stack ?? past.error] : [],
    returnvalue: [past.result, past.error].filter(Boolean).join(': '),
  };
  return { id, opts: {}, toJSON: () => json, getState: async () => state } as unknown as Job;
}
