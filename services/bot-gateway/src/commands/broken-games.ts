import { NEWEST_RULES } from '@golare/game';
import type { SetAsideNotice } from '@golare/screens';
import { type DueGame, type StoredGame, unlessUnreadable } from '@golare/store';
import { LRUCache } from 'lru-cache';
import { setAsideNotice, tellSetAside } from '../set-aside.ts';
import type { CommandRunner, CommandRunnerParts } from './command-runner.ts';

type GameRef = Pick<StoredGame, 'id' | 'chatId'>;

/** Keeps a game that cannot be read or advanced out of the way, until it is mended or ended. */
export interface BrokenGames {
  /** Gives who sits in the game, and whether this call told its group. It is safe to repeat. */
  setAside(game: GameRef, cause: unknown): Promise<{ players: number[]; isNews: boolean }>;
  /** Puts the game back in play if it can be read now, with the time that it lost. */
  retry(game: DueGame, since: number): Promise<void>;
  discard(game: GameRef): Promise<void>;
  /** Ends the game for the operator, whether or not it has been set aside. */
  stop(game: GameRef): Promise<void>;
}

const RETRY_EVERY_MS = 300_000;
const DAY_MS = 86_400_000;
const LONGEST_WAIT_MS = NEWEST_RULES.maxPauseDays * DAY_MS;
const REMEMBERED_GAMES = 2000;

export function createBrokenGames(
  { store, clock, log }: CommandRunnerParts,
  runner: CommandRunner,
  wakeAll: () => void,
): BrokenGames {
  /** When each game was first set aside in a step. It may fail there again once it is put back. */
  const firstSetAside = new LRUCache<string, number>({ max: REMEMBERED_GAMES });

  async function takeOut(id: string, since: number): Promise<number[]> {
    const retryAt = Math.floor(clock.now()) + RETRY_EVERY_MS;
    const players = await store.games.setAside({ id, since, retryAt });
    await runner.evict(id);
    return players;
  }

  async function discard(
    { id, chatId }: GameRef,
    notice: SetAsideNotice = 'discarded',
  ): Promise<void> {
    await store.games.discard(id, await setAsideNotice(store, chatId, notice));
    log.warn({ game: id }, 'Ended a game that was set aside');
    wakeAll();
  }

  return {
    async setAside({ id, chatId }, err) {
      // The group is told first, since no deadline runs into a game that has been taken out.
      const isNews = await tellSetAside(store, chatId, 'game');
      if (isNews) log.error({ game: id, err }, 'Set a game aside');
      const players = await takeOut(id, Math.floor(clock.now()));
      wakeAll();
      return { players, isNews };
    },
    async retry(game, since) {
      const { id } = game;
      const now = Math.floor(clock.now());
      const step = `${id}/${game.phase}`;
      const first = firstSetAside.get(step) ?? since;
      firstSetAside.set(step, first);
      if (now - first >= LONGEST_WAIT_MS) return discard(game);
      // The group hears of every return, so each waits as long as the trouble had lasted before.
      const isTooSoon = now - since < Math.min(since - first, DAY_MS);
      if (isTooSoon || !(await store.games.restore(id))) {
        return store.games.defer(id, now + RETRY_EVERY_MS);
      }
      const cause = `restore-${id}-${now}`;
      const played = await runner
        .play(id, { type: 'hold', reason: 'unreadable', since }, { id: cause, trace: cause })
        .catch((error: unknown) => takeOut(id, since).then(() => unlessUnreadable(error)));
      if (played) log.info({ game: id }, 'Put a game back in play');
    },
    discard,
    async stop(game) {
      await takeOut(game.id, Math.floor(clock.now()));
      await discard(game, 'stopped');
    },
  };
}
