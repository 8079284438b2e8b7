import type { JobHistory, PastJob } from '@golare/queues/board';
import { type BoardJob, nameOfJob, parseJobId, type Store } from '@golare/store';

/** Gives the queue board the work that the database remembers. */
export function boardHistory({ board }: Pick<Store, 'board'>): JobHistory {
  return {
    count: board.count,
    list: async (page) => (await board.list(page)).map(pastJobOf),
    async load(queue, name) {
      // BullMQ's own ids name a task too, but belong to the job that is waiting for it.
      const id = parseJobId(name);
      const job = id && nameOfJob(id) === name ? await board.load(queue, id.id) : null;
      return job && pastJobOf(job);
    },
  };
}

function pastJobOf(job: BoardJob): PastJob {
  const { gameId, trace, createdAt, finishedAt } = job;
  return {
    ...job,
    id: nameOfJob(job),
    data: { game: gameId, trace },
    createdAt: Date.parse(createdAt),
    finishedAt: finishedAt === null ? null : Date.parse(finishedAt),
  };
}
