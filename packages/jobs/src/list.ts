import { UserError } from '@golare/runtime';
import type { GameTable, Job, JobFilter, Store } from '@golare/store';
import { type ListedJob, listedJobOf } from './inspect.ts';
import { isSameName } from './names.ts';
import { checkGame } from './selection.ts';

export interface JobSearch extends Omit<JobFilter, 'gameIds' | 'userIds'> {
  readonly gameId?: string;
  readonly chatIds?: readonly number[];
  /** A name at the table, an @username or a Telegram id. */
  readonly player?: string;
}

export interface FoundJob extends ListedJob {
  /** The title of its game's group. */
  readonly group: string | null;
  /** Whom a whisper or a private message is for, or an update from. */
  readonly player: string | null;
}

export async function listJobs(store: Store, search: JobSearch): Promise<FoundJob[]> {
  const { gameId, chatIds, player, ...filter } = search;
  await checkGame(store, gameId);
  const tables = await store.jobs.tables();
  const chosen = tables
    .filter((table) => chatIds === undefined || chatIds.includes(table.chatId))
    .filter((table) => gameId === undefined || table.gameId === gameId);
  const gameIds = (gameId ?? chatIds) === undefined ? undefined : chosen.map((one) => one.gameId);
  const userIds = player === undefined ? undefined : idsOfPlayer(chosen, player);
  const byGame = new Map<string | null, GameTable>(tables.map((table) => [table.gameId, table]));
  const jobs = await store.jobs.list({ ...filter, gameIds, userIds });
  return jobs.map((job) => foundJobOf(job, byGame.get(job.gameId)));
}

function foundJobOf(job: Job, table: GameTable | undefined): FoundJob {
  const seated = table?.players.find(({ userId }) => userId === job.userId);
  const player = seated?.name ?? job.userId?.toString() ?? null;
  return { ...listedJobOf(job), group: table?.title ?? null, player };
}

function idsOfPlayer(tables: readonly GameTable[], player: string): number[] {
  const ids = tables
    .flatMap(({ players }) => players)
    .filter(({ userId, name, username }) =>
      // Two players of one name are told apart at the table by a word after it.
      [name, name.split(' ')[0], username && `@${username}`, String(userId)].some(
        (known) => known && isSameName(known, player),
      ),
    )
    .map(({ userId }) => userId);
  if (ids.length > 0) return [...new Set(ids)];
  throw new UserError(`No player is called ${player}. Leave out --player to see the names.`);
}
