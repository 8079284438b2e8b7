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

export interface DriverOptions {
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

/** Runs a sandbox's friends and its clock in step with the game that the services store. */
export interface SandboxDriver {
  readonly sandbox: Sandbox;
  /** What a gateway needs to reach it. */
  readonly telegram: TelegramSettings;
  /** Lets the friends do what is due. */
  act(): Promise<void>;
  /** Jumps to the next thing that happens. False if nothing will without a person. */
  skipAhead(): Promise<boolean>;
}

/** A time when the services are idle. It lasts until an update comes, or something is due. */
interface IdlePeriod {
  readonly until: number | null;
  readonly lastCall: ApiCall | undefined;
  readonly game: StoredGame | null;
}

/** A local server has no reason to be slow, and a five-minute game needs more than 20 a minute. */
const RAISED_RATES = { global: 100_000, chat: 100_000, group: 100_000 };

export async function driveSandbox(options: DriverOptions): Promise<SandboxDriver> {
  const { store, clock, language, withVisitor } = options;
  let gameId: string | undefined;
  let turn: Promise<unknown> = Promise.resolve();
  let idle: IdlePeriod | null = null;

  /** Gives the last idle period if it still lasts, which saves many database calls. */
  function ongoingIdlePeriod(): IdlePeriod | null {
    const { updates, calls } = sandbox.api;
    const isStill = updates.size === 0 && calls.at(-1) === idle?.lastCall;
    return isStill && clock.now() < (idle?.until ?? Number.POSITIVE_INFINITY) ? idle : null;
  }

  async function awaitIdlePeriod(): Promise<IdlePeriod> {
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
    const game = ongoingIdlePeriod()?.game ?? (await readGame());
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
      idle = ongoingIdlePeriod() ?? (await awaitIdlePeriod());
      if (!(await sandbox.friends.act())) return earliest(idle.until, sandbox.friends.nextAt());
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
  const { token, url: apiRoot } = sandbox.api;

  if (!options.saved) await saveLanguage(store, sandbox, language);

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

/** Sets the group's language. It takes the gateway's lease, since only its holder may do that. */
async function saveLanguage(
  store: Store,
  { api, group }: Sandbox,
  language: Language,
): Promise<void> {
  const epoch = await store.lease.acquire({
    holder: 'sandbox',
    botId: api.bot.id,
    ms: 0,
    force: true,
  });
  await store.fenced(epoch ?? 0).groups.save({ chatId: group.id, settings: { language } });
}
