import { dueCommand, phaseKey, summarize } from '@golare/game';
import { pause, startWakeLoop, type WakeLoop } from '@golare/runtime';
import type { DueGame } from '@golare/store';
import type { ActiveGateway } from '../active-gateway.ts';
import type { Inbox } from '../receiving/inbox.ts';
import type { CommandRunner } from './command-runner.ts';

export interface DeadlineParts {
  readonly desk: CommandRunner;
  readonly inbox: Inbox;
  /** Null while players may have said things that have not been heard. */
  listeningSince(): number | null;
}

const BATCH = 100;
/** Leaves most of the database's connections to taps. */
const AT_ONCE = 3;
const INBOX_PATIENCE_MS = 250;
const DEFER_MS = 5000;

/** Turns the times that games wait for into commands. */
export function startDeadlines(
  duty: ActiveGateway,
  { desk, inbox, listeningSince }: DeadlineParts,
): WakeLoop {
  const { store, clock, timers, random, ending } = duty;
  let nextTurnAt = 0;

  /** Taps that arrived before the deadline count, so they go first. */
  async function hasHeardAll(chatIds: readonly number[]): Promise<boolean> {
    const patience = new AbortController();
    const heard = inbox.passed(chatIds).then(() => true);
    const waited = pause(INBOX_PATIENCE_MS, patience.signal, timers).then(() => false);
    return Promise.race([heard, waited]).finally(() => patience.abort());
  }

  async function advance({ id, phase, promptedAt }: DueGame): Promise<void> {
    const seen = await desk.load(id);
    if (!seen || !(await hasHeardAll([seen.chatId, ...summarize(seen.state).players]))) return;
    const game = await desk.load(id);
    const since = listeningSince();
    if (!game || since === null) return;
    const now = Math.floor(clock.now());
    const command = dueCommand(game.state, { now, random, promptedAt, listeningSince: since });
    // `promptedAt` was read for one phase, and says nothing about the next. Either a player has just
    // moved, or the cache has missed a commit that seemed to fail and landed later.
    if (!command || phaseKey(game.state) !== phase) return desk.forget(id);
    const cause = `due-${id}-${game.version}`;
    const played = await desk.play(id, command, { id: cause, trace: cause });
    // A refusal is natural when a player got in first. Otherwise the game would be due for ever.
    if (!played.ok && (await desk.load(id))?.version === game.version) {
      throw new Error(`The due command was refused: ${played.refusal.code}`);
    }
  }

  /** Deciding faster than the results can be sent would only take the CPU from taps. */
  async function awaitTurn(): Promise<void> {
    const now = timers.monotonic();
    const waitMs = Math.floor(nextTurnAt - now);
    nextTurnAt = Math.max(nextTurnAt, now) + 1000 / duty.settings.rates.global;
    if (waitMs > 0) await duty.pause(waitMs);
  }

  async function workThrough(games: DueGame[]): Promise<void> {
    for (let game = games.shift(); game && !ending.aborted; game = games.shift()) {
      await awaitTurn();
      try {
        await advance(game);
      } catch (error) {
        duty.report(error, 'Could not advance a game', { game: game.id });
        await store.games.defer(game.id, Math.floor(clock.now()) + DEFER_MS);
      }
    }
  }

  return startWakeLoop({
    clock,
    timers,
    onError: (error) => duty.report(error, 'Could not look for deadlines'),
    async step() {
      if (listeningSince() === null || ending.aborted) return null;
      const { due, nextAt } = await store.games.due(BATCH);
      if (due.length === 0) return nextAt;
      const runs = Array.from({ length: AT_ONCE }, () => workThrough(due));
      await Promise.allSettled(runs);
      await Promise.all(runs);
      return clock.now();
    },
  });
}
