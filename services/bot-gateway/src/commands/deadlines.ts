import { dueCommand, phaseKey, summarize } from '@golare/game';
import { pause, startWakeLoop, type WakeLoop } from '@golare/runtime';
import type { DueGame } from '@golare/store';
import type { ActiveGateway } from '../active-gateway.ts';
import type { Inbox } from '../receiving/inbox.ts';
import type { CommandRunner } from './command-runner.ts';

export interface DeadlineParts {
  readonly runner: CommandRunner;
  readonly inbox: Inbox;
  /** Returns since when updates have come without a break, or null while some may be missing. */
  listeningSince(): number | null;
}

const BATCH = 100;
/** How many games are advanced at once. It leaves most database connections to taps. */
const AT_ONCE = 3;
const INBOX_WAIT_MS = 250;
const DEFER_MS = 5000;

/** Starts the loop that runs a game's due command when its deadline passes. */
export function startDeadlines(
  gateway: ActiveGateway,
  { runner, inbox, listeningSince }: DeadlineParts,
): WakeLoop {
  const { store, clock, timers, random, ending } = gateway;
  let nextAllowedAt = 0;

  /** Waits briefly for these chats' updates, since taps from before the deadline count. */
  async function hasHandledUpdates(chatIds: readonly number[]): Promise<boolean> {
    const timeout = new AbortController();
    const handled = inbox.drained(chatIds).then(() => true);
    const waited = pause(INBOX_WAIT_MS, timeout.signal, timers).then(() => false);
    return Promise.race([handled, waited]).finally(() => timeout.abort());
  }

  async function advance({ id, phase, promptedAt }: DueGame): Promise<void> {
    const seen = await runner.load(id);
    if (!seen || !(await hasHandledUpdates([seen.chatId, ...summarize(seen.state).players])))
      return;
    const game = await runner.load(id);
    const since = listeningSince();
    if (!game || since === null) return;
    const now = Math.floor(clock.now());
    const command = dueCommand(game.state, { now, random, promptedAt, listeningSince: since });
    // `promptedAt` was read for one phase, and says nothing about the next. Either a player has just
    // moved, or the cache has missed a commit that seemed to fail and landed later.
    if (!command || phaseKey(game.state) !== phase) return runner.evict(id);
    const cause = `due-${id}-${game.version}`;
    const played = await runner.play(id, command, { id: cause, trace: cause });
    // A refusal is natural when a player got in first. Otherwise the game would be due for ever.
    if (!played.ok && (await runner.load(id))?.version === game.version) {
      throw new Error(`The due command was refused: ${played.refusal.code}`);
    }
  }

  /** Keeps to the global send rate, since deciding faster would only take the CPU from taps. */
  async function throttle(): Promise<void> {
    const now = timers.monotonic();
    const waitMs = Math.floor(nextAllowedAt - now);
    nextAllowedAt = Math.max(nextAllowedAt, now) + 1000 / gateway.settings.rates.global;
    if (waitMs > 0) await gateway.pause(waitMs);
  }

  async function advanceAll(games: DueGame[]): Promise<void> {
    for (let game = games.shift(); game && !ending.aborted; game = games.shift()) {
      await throttle();
      try {
        await advance(game);
      } catch (error) {
        gateway.report(error, 'Could not advance a game', { game: game.id });
        await store.games.defer(game.id, Math.floor(clock.now()) + DEFER_MS);
      }
    }
  }

  return startWakeLoop({
    clock,
    timers,
    onError: (error) => gateway.report(error, 'Could not look for deadlines'),
    async step() {
      if (listeningSince() === null || ending.aborted) return null;
      const { due, nextAt } = await store.games.due(BATCH);
      if (due.length === 0) return nextAt;
      const runs = Array.from({ length: AT_ONCE }, () => advanceAll(due));
      await Promise.allSettled(runs);
      await Promise.all(runs);
      return clock.now();
    },
  });
}
