import type { RequestListener } from 'node:http';
import { createBullBoard } from '@bull-board/api';
import { ExpressAdapter } from '@bull-board/express';
import { Redis } from 'ioredis';
import { HistoryAdapter, type JobHistory } from './history-adapter.ts';
import type { BullQueues } from './queues.ts';

export type { JobHistory, PastJob } from './history-adapter.ts';

/**
 * Creates bull-board, to be mounted at `basePath`. It is read-only: work is retried and replayed in
 * the database, and a queue that was paused here would silence Guzman with nothing to show for it.
 */
export function createBoard(
  { all }: BullQueues,
  history: JobHistory,
  basePath: string,
): RequestListener {
  const serverAdapter = new ExpressAdapter().setBasePath(basePath);
  // Workers are found by their connections, and the embedded ones all share a single session.
  const showWorkers = all.every(({ opts }) => opts.connection instanceof Redis);
  createBullBoard({
    queues: [
      ...all.map((queue) => new HistoryAdapter(queue, history)),
      // Updates are rows alone. The gateway handles them, as it does `outbound`.
      ...all
        .filter(({ name }) => name === 'outbound')
        .map((queue) => new HistoryAdapter(queue, history, 'updates')),
    ],
    serverAdapter,
    options: { uiConfig: { boardTitle: 'Golare', showWorkers } },
  });
  // In any other mode, Express puts stack traces in its error pages.
  return serverAdapter.getRouter().set('env', 'production');
}
