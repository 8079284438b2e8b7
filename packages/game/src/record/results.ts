import type { Side } from '../model/state.ts';
import type { PublicView } from '../model/views.ts';
import { sideOf } from '../roles.ts';
import { isSelfPlayed } from './conduct.ts';
import type { TitleId } from './title-ids.ts';
import { titlesOf } from './titles.ts';

/** How one person came out of one game. The finale has told the group all of it. */
export interface GameResult {
  userId: number;
  name: string;
  side: Side;
  won: boolean;
  /** The rounds in which they went on the job, and those in which their Gola counted. */
  jobs: number[];
  golade: number[];
  title: TitleId | null;
}

const FEWEST_PEOPLE = 2;

/** Whether a game goes in the record: it was played to a win, and not against stand-ins alone. */
export function countsForRecord({ ending, seats }: PublicView): boolean {
  const people = seats.filter(({ userId }) => userId !== null);
  return Boolean(ending?.winner) && people.length >= FEWEST_PEOPLE;
}

/**
 * What a game adds to its group's record. A covered seat counts for its person, so that leaving
 * dodges no loss, but its jobs do not, since a stand-in may have done them.
 */
export function resultsOf(view: PublicView): GameResult[] {
  const { ending, seats, rounds } = view;
  if (!ending || !countsForRecord(view)) return [];
  const titles = titlesOf(view);
  return seats.flatMap((holder) => {
    const { seat, userId, label: name } = holder;
    const role = ending.roles[seat];
    if (userId === null || !role) return [];
    const side = sideOf(role);
    const jobs = rounds
      .filter(({ team }) => isSelfPlayed(holder) && team?.includes(seat))
      .map(({ number }) => number);
    const golade = jobs.filter((round) => ending.golade[round - 1]?.includes(seat));
    return {
      userId,
      name,
      side,
      won: side === ending.winner,
      jobs,
      golade,
      title: titles[seat] ?? null,
    };
  });
}
