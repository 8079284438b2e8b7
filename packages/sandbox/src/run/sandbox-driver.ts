import { type ApiCall, NO_LIMITS, type SavedChats } from '@golare/fake-telegram';
import {
  type Language,
  type OptionalRole,
  type Random,
  type SeatView,
  seatOf,
  seatView,
} from '@golare/game';
import type { JumpingClock, TelegramSettings } from '@golare/runtime';
import type { Store, StoredGame } from '@golare/store';
import { type Sandbox, startSandbox } from '../sandbox.ts';
import { earliest, untilIdle } from './until-idle.ts';

export interface PlaygroundOptions {
  readonly store: Store;
  readonly clock: JumpingClock;
  readonly random: Random;
  readonly seats: number;
  readonly language: Language;
  readonly optionalRoles?: readonly OptionalRole[];
  /** Keeps a seat for a person at the page. */
  readonly withVisitor: boolean;
  /** The chats to go on from, where the store holds their games. */
  readonly saved?: SavedChats;
}

/** The sandbox, joined to the game that the services run on it. */
export interface Playground {
  readonly sandbox: Sandbox;
  /** What a gateway needs to reach it. */
  readonly telegram: TelegramSettings;
  /** Lets the friends do what is due. */
  act(): Promise<void>;
  /** Jumps to the next thing that happens. False if nothing will without a person. */
  skipAhead(): Promise<boolean>;
}

/** A time when the services were idle. It lasts until an update comes, or something is due. */
interface Lull {
  readonly until: number | null;
  readonly lastCall: ApiCall | undefined;
  readonly game: StoredGame | null;
}

/** A local server has no reason to be slow, and a five-minute game needs more than 20 a minute. */
const RAISED_RATES = { global: 100_000, chat: 100_000, group: 100_000 };

export async function openPlayground(options: PlaygroundOptions): Promise<Playground> {
  const { store, clock, language, withVisitor } = options;
  let gameId: string | undefined;
  let turn: Promise<unknown> = Promise.resolve();
  let lull: Lull | null = null;

  /** Gives the last lull if it still lasts. Friends mostly wait, so this saves many database calls. */
  function lastingLull(): Lull | null {
    const { updates, calls } = sandbox.api;
    const isStill = updates.size === 0 && calls.at(-1) === lull?.lastCall;
    return isStill && clock.now() < (lull?.until ?? Number.POSITIVE_INFINITY) ? lull : null;
  }

  async function awaitLull(): Promise<Lull> {
    const until = await untilIdle({ store, clock, updates: sandbox.api.updates });
    return { until, lastCall: sandbox.api.calls.at(-1), game: await readGame() };
  }

  async function readGame(): Promise<StoredGame | null> {
    const live = await store.games.liveInChat(sandbox.group.id);
    gameId = live?.id ?? gameId;
    return live ?? (gameId ? store.games.load(gameId) : null);
  }

  /** Friends decide from their own seat's view, as stand-ins do, and then tap like anyone. */
  async function viewOf(userId: number): Promise<SeatView | null> {
    const game = lastingLull()?.game ?? (await readGame());
    const seat = game && seatOf(game.state, userId);
    return game && seat !== null ? seatView(game.state, seat) : null;
  }

  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = turn.then(work);
    turn = result.catch(() => undefined);
    return result;
  }

  async function actUntilIdle(): Promise<number | null> {
    for (;;) {
      lull = lastingLull() ?? (await awaitLull());
      if (!(await sandbox.friends.act())) return earliest(lull.until, sandbox.friends.nextAt());
    }
  }

  const skipAhead = (): Promise<boolean> =>
    inTurn(async () => {
      const nextAt = await actUntilIdle();
      if (nextAt === null) return false;
      clock.jumpTo(nextAt);
      if (withVisitor) await actUntilIdle();
      return true;
    });

  const visitor = withVisitor ? { skipAhead: async () => void (await skipAhead()) } : undefined;
  const sandbox: Sandbox = await startSandbox({ ...options, limits: NO_LIMITS, viewOf, visitor });
  const { token, url: apiRoot, bot } = sandbox.api;

  // The group's language is a setting, which only the lease holder may save.
  if (!options.saved) {
    const epoch = await store.lease.acquire({
      holder: 'sandbox',
      botId: bot.id,
      ms: 0,
      force: true,
    });
    await store
      .fenced(epoch ?? 0)
      .groups.save({ chatId: sandbox.group.id, settings: { language } });
  }

  return {
    sandbox,
    telegram: { token, apiRoot, rates: RAISED_RATES, webhook: null },
    skipAhead,
    act: () =>
      inTurn(async () => {
        while (await sandbox.friends.act());
      }),
  };
}
