import { UserError } from '@golare/runtime';
import { type Job, parseJobId, type Store } from '@golare/store';

/** The jobs that a command is about, as they were named on the command line. */
export interface JobSelection {
  readonly ids: readonly string[];
  readonly game?: string;
  readonly all?: boolean;
}

const PAGE = 500;
const MOST_PARKED_AT_ONCE = 10_000;

export async function findJob(store: Store, text: string): Promise<Job> {
  const id = parseJobId(text);
  const job = id && (await store.jobs.load(id));
  if (job) return job;
  throw new UserError(
    `There is no job ${text}. See \`golare jobs list\`; finished jobs are pruned after 7 days.`,
  );
}

export async function checkGame(store: Store, game: string | undefined): Promise<void> {
  if (game === undefined || (await store.jobs.list({ gameIds: [game], limit: 1 })).length > 0)
    return;
  if (await store.games.load(game)) return;
  throw new UserError(
    `There is no game ${game}. See \`golare jobs list\` for the games with jobs.`,
  );
}

/** Finds the jobs named by id, checking every id first. A whole game, or all, gives null. */
export async function namedJobs(store: Store, selection: JobSelection): Promise<Job[] | null> {
  const { ids, game, all } = selection;
  if ([ids.length > 0, game !== undefined, all].filter(Boolean).length !== 1) {
    throw new UserError('Give job ids, --game ID or --all: exactly one of the three.');
  }
  await checkGame(store, game);
  const jobs: Job[] = [];
  for (const id of new Set(ids)) jobs.push(await findJob(store, id));
  return ids.length > 0 ? jobs : null;
}

/** Finds the jobs named by id, or else the parked ones of the game or of all, oldest first. */
export async function namedOrParkedJobs(store: Store, selection: JobSelection): Promise<Job[]> {
  const gameIds = selection.game === undefined ? undefined : [selection.game];
  const parked = { gameIds, status: 'parked', limit: MOST_PARKED_AT_ONCE };
  return (await namedJobs(store, selection)) ?? (await store.jobs.list(parked)).reverse();
}

/** Lists the ids of the tasks that exist now, oldest first, so that causes precede effects. */
export async function taskIdsOf(store: Store, gameId: string | undefined): Promise<number[]> {
  const ids: number[] = [];
  for (;;) {
    const page = await store.jobs.taskIds({ gameId, after: ids.at(-1) ?? 0, limit: PAGE });
    ids.push(...page);
    if (page.length < PAGE) return ids;
  }
}
