import type { PublicView } from '../model/views.ts';
import { type GameResult, resultsOf } from './results.ts';

export type PastResult = Pick<GameResult, 'userId' | 'side' | 'won' | 'jobs' | 'golade'>;

/** A group's last games, newest first. Each has the results that the record still holds. */
export type EarlierGames = readonly (readonly PastResult[])[];

export type GrudgeKind = 'betrayed' | 'accomplices' | keyof typeof STREAKS;

/** What has become of a grudge, once the next game is over. */
export type SequelKind =
  | 'betrayed_again'
  | 'avenged'
  | 'golare_again'
  | 'reformed'
  | 'turned'
  | 'drought_ended'
  | 'dethroned';

/** Something that `seat` did, to or with `other`. */
export interface Grudge<Kind = GrudgeKind> {
  readonly kind: Kind;
  readonly seat: number;
  readonly other?: number;
}

/** A person at the table, with their result in each game. It is missing where they have none. */
interface Regular {
  readonly seat: number;
  readonly results: readonly (PastResult | undefined)[];
}

const STREAKS = {
  golare_streak: { games: 2, holds: ({ side }: PastResult) => side === 'aina' },
  loyal_streak: { games: 3, holds: ({ side }: PastResult) => side === 'ligan' },
  winning_streak: { games: 2, holds: ({ won }: PastResult) => won },
  losing_streak: { games: 2, holds: ({ won }: PastResult) => !won },
};

/** What the people at a table have against each other. Of this game it reads only who sits where. */
export function grudgesOf(view: Pick<PublicView, 'seats'>, earlier: EarlierGames): Grudge[] {
  const regulars = regularsOf(view, earlier);
  return regulars.flatMap(({ seat, results }): Grudge[] => {
    const streaks = (Object.keys(STREAKS) as (keyof typeof STREAKS)[])
      .filter((kind) => isOnStreak(kind, results))
      .map((kind) => ({ kind, seat }));
    const pairs = regulars.flatMap(({ seat: other, results: [theirs] }): Grudge[] => {
      if (betrayed(results[0], theirs)) return [{ kind: 'betrayed', seat, other }];
      const wereBothGolare =
        other !== seat && results[0]?.side === 'aina' && theirs?.side === 'aina';
      return wereBothGolare ? [{ kind: 'accomplices', seat, other }] : [];
    });
    return [...pairs, ...streaks];
  });
}

/** How this game carried on the earlier ones. There is nothing until it has been won. */
export function sequelsOf(view: PublicView, earlier: EarlierGames): Grudge<SequelKind>[] {
  const regulars = regularsOf(view, [resultsOf(view), ...earlier]);
  return regulars.flatMap(({ seat, results: [now, ...past] }): Grudge<SequelKind>[] => {
    if (!now) return [];
    const [last] = past;
    const own: [SequelKind, boolean][] = [
      [now.side === 'aina' ? 'golare_again' : 'reformed', last?.side === 'aina'],
      ['turned', now.side === 'aina' && isOnStreak('loyal_streak', past)],
      ['drought_ended', now.won && isOnStreak('losing_streak', past)],
      ['dethroned', !now.won && isOnStreak('winning_streak', past)],
    ];
    const pairs = regulars.flatMap(({ seat: other, results }): Grudge<SequelKind>[] => {
      const [theirsNow, theirsLast] = results;
      if (betrayed(last, theirsLast) && betrayed(now, theirsNow)) {
        return [{ kind: 'betrayed_again', seat, other }];
      }
      const isAvenged = betrayed(theirsLast, last) && now.won && theirsNow?.won === false;
      return isAvenged ? [{ kind: 'avenged', seat, other }] : [];
    });
    return [...pairs, ...own.filter(([, holds]) => holds).map(([kind]) => ({ kind, seat }))];
  });
}

function regularsOf({ seats }: Pick<PublicView, 'seats'>, games: EarlierGames): Regular[] {
  return seats
    .filter(({ standIn }) => !standIn)
    .map(({ seat, userId }) => ({
      seat,
      results: games.map((game) => game.find((result) => result.userId === userId)),
    }));
}

/** A game that someone sat out, or has no result from, ends their streak. */
function isOnStreak(kind: keyof typeof STREAKS, results: Regular['results']): boolean {
  const { games, holds } = STREAKS[kind];
  return results.slice(0, games).filter((result) => result && holds(result)).length === games;
}

/** Whether one golade on a job that the other, who was loyal, went on. */
function betrayed(doer: PastResult | undefined, victim: PastResult | undefined): boolean {
  return victim?.side === 'ligan' && victim.jobs.some((round) => doer?.golade.includes(round));
}
