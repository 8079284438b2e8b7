import { NEWEST_RULES } from '@golare/game';
import { type Cancel, startWakeLoop, type WakeLoop } from '@golare/runtime';
import { type DueGame, UnreadableGameError } from '@golare/store';
import type { ActiveGateway } from '../active-gateway.ts';
import { HARMLESS_BREAK_MS } from '../receiving/update-feed-status.ts';
import { isOutage } from '../set-aside.ts';
import { type AdvanceParts, advanceGame } from './advance-game.ts';
import type { BrokenGames } from './broken-games.ts';

export interface DeadlineParts extends AdvanceParts {
  readonly brokenGames: BrokenGames;
}

const BATCH = 100;
/** How many games are advanced at once. It leaves most database connections to taps. */
const AT_ONCE = 3;
/** How many games are advanced for each message that may be sent. Most send two or more. */
const GAMES_PER_SEND = 0.8;
const DEFER_MS = 5000;
/** How many times in a row a game may fail by its own fault before it is set aside. */
const MOST_FAILURES = 3;
const LONGEST_PATIENCE_MS = 20_000;

/** How long due games wait for a break to end, before they are held and their hosts are told. */
function patienceMs({ quickRoundSeconds }: ActiveGateway): number {
  const halfGameHourMs = (quickRoundSeconds * 1000) / NEWEST_RULES.day.hours / 2;
  return Math.min(Math.max(halfGameHourMs, HARMLESS_BREAK_MS), LONGEST_PATIENCE_MS);
}

/** Starts the loop that advances each game when its time comes, and holds it when it must wait. */
export function startDeadlines(gateway: ActiveGateway, parts: DeadlineParts): WakeLoop {
  const { store, clock, timers, ending } = gateway;
  const { feed, brokenGames } = parts;
  const failures = new Map<string, number>();
  let nextAllowedAt = 0;
  /** The break that is being waited out, and the monotonic time at which patience ends. */
  let waitingOut: { downAt: number; until: number } | null = null;
  let cancelTimer: Cancel | undefined;

  /** Keeps just ahead of the sender, since deciding faster would only take the CPU from taps. */
  async function throttle(): Promise<void> {
    const now = timers.monotonic();
    const waitMs = Math.floor(nextAllowedAt - now);
    const perSecond = GAMES_PER_SEND * gateway.settings.rates.global;
    nextAllowedAt = Math.max(nextAllowedAt, now) + 1000 / perSecond;
    if (waitMs > 0) await gateway.pause(waitMs);
  }

  async function handleFailure(due: DueGame, error: unknown): Promise<void> {
    const count = isOutage(error) ? 0 : (failures.get(due.id) ?? 0) + 1;
    if (error instanceof UnreadableGameError || count >= MOST_FAILURES) {
      await brokenGames.setAside(due, error);
      return void failures.delete(due.id);
    }
    failures.set(due.id, count);
    gateway.report(error, 'Could not advance a game', { game: due.id });
    await store.games.defer(due.id, Math.floor(clock.now()) + DEFER_MS);
  }

  async function advanceAll(games: DueGame[], unheardSince: number | null): Promise<void> {
    // What was read holds only for as long as the feed stays up, or down.
    const isCurrent = (): boolean => !ending.aborted && feed.downAt === unheardSince;
    for (let due = games.shift(); due && isCurrent(); due = games.shift()) {
      await throttle();
      try {
        if (due.setAsideAt !== null) await brokenGames.retry(due, due.setAsideAt);
        else await advanceGame(gateway, parts, { due, unheardSince });
        failures.delete(due.id);
      } catch (error) {
        await handleFailure(due, error);
      }
    }
  }

  function isWaitingOutBreak(): boolean {
    const { downAt } = feed;
    cancelTimer?.();
    if (downAt === null) return false;
    const now = timers.monotonic();
    if (waitingOut?.downAt !== downAt) waitingOut = { downAt, until: now + patienceMs(gateway) };
    if (now >= waitingOut.until) return false;
    cancelTimer = timers.after(Math.ceil(waitingOut.until - now), loop.wake);
    return true;
  }

  const loop = startWakeLoop({
    clock,
    timers,
    onError: (error) => gateway.report(error, 'Could not look for deadlines'),
    async step() {
      if (feed.downAt === null) waitingOut = null;
      if (ending.aborted || !gateway.holdsLease() || isWaitingOutBreak()) return null;
      const unheardSince = feed.downAt;
      const { due, nextAt } = await store.games.due(BATCH, unheardSince === null);
      if (due.length === 0) return nextAt;
      const runs = Array.from({ length: AT_ONCE }, () => advanceAll(due, unheardSince));
      await Promise.allSettled(runs);
      await Promise.all(runs);
      return clock.now();
    },
  });
  return { ...loop, stop: () => loop.stop().then(() => cancelTimer?.()) };
}
