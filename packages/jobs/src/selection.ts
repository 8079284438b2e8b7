import { UserError } from '@golare/runtime';
import type { Job, Store } from '@golare/store';
import { findJob } from './job-id.ts';

/** The jobs that a command is about, as they were named on the command line. */
export interface Selection {
  readonly ids: readonly string[];
  readonly game?: string;
  readonly all?: boolean;
}

const PAGE = 500;

export async function checkGame(store: Store, game: string | undefined): Promise<void> {
  if (game === undefined || (await store.jobs.list({ gameId: game, limit: 1 })).length > 0) return;
  if (await store.games.load(game)) return;
  throw new UserError(
    `There is no game ${game}. See \`golare jobs list\` for the games with jobs.`,
  );
}

/** The jobs named by id, or null for a whole game or all. Every id is checked before any is used. */
export async function namedJobs(store: Store, selection: Selection): Promise<Job[] | null> {
  const { ids, game, all } = selection;
  if ([ids.length > 0, game !== undefined, all].filter(Boolean).length !== 1) {
    throw new UserError('Give job ids, --game ID or --all: exactly one of the three.');
  }
  await checkGame(store, game);
  const jobs: Job[] = [];
  for (const id of new Set(ids)) jobs.push(await findJob(store, id));
  return ids.length > 0 ? jobs : null;
}

/** The ids of all that exist now, oldest first, which is the order that they were caused in. */
export async function taskIdsOf(store: Store, gameId: string | undefined): Promise<number[]> {
  const ids: number[] = [];
  for (;;) {
    const page = await store.jobs.taskIds({ gameId, after: ids.at(-1) ?? 0, limit: PAGE });
    ids.push(...page);
    if (page.length < PAGE) return ids;
  }
}
