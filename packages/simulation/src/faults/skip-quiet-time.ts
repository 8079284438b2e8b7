import type { Store } from '@golare/store';
import type { FaultRun } from './fault-run.ts';
import type { GameRecord } from './game-record.ts';

export interface SkipParts {
  readonly backlog: Store['upkeep']['backlog'];
  readonly gameTime: () => number;
  /** The games that are played, which leaves out a lobby that follows a broken one. */
  readonly played: () => GameRecord[];
  /** Whether Telegram has updates for the bot. */
  readonly hasUpdates: () => boolean;
}

/** A shorter wait than this is lived through. */
const LEAST_SKIP_MS = 2500;
/** A message that may go out within this time is waited for. Later ones are a blocked chat's tries. */
const SOON_MS = 25_000;
/** A held game is next due after 14 days, and is to be released long before. */
const MOST_WHILE_HELD_MS = 30 * 60_000;
/** How long players get to answer a message, before they count as having nothing to do. */
const QUIET_MS = 1600;

/** Skips to just before the next deadline, whenever nothing is under way and no player is busy. */
export function skipQuietTime(run: FaultRun, parts: SkipParts): void {
  const { backlog, gameTime, played, hasUpdates } = parts;
  const { schedule, calendar, dice, recorder } = run;

  function isWaiting({ state, last, isSetAside }: GameRecord): boolean {
    if (state.hold || isSetAside) return true;
    const isFar = (last.game.nextDeadline ?? 0) > gameTime() + LEAST_SKIP_MS;
    return isFar && state.phase.step !== 'lobby';
  }

  async function skipIfQuiet(): Promise<void> {
    const games = played().filter(({ isOver }) => !isOver);
    const lastNewsAt = recorder.deliveries.at(-1)?.at ?? 0;
    if (hasUpdates() || calendar.now() < lastNewsAt + QUIET_MS) return;
    if (games.length === 0 || !games.every(isWaiting)) return;

    const { queues, sendable, nextDeadline, nextRelease } = await backlog();
    if (sendable || queues.some(({ queue, depth }) => queue !== 'outbound' && depth > 0)) return;
    const now = gameTime();
    if (nextDeadline === null) return;
    const isHeld = games.some(({ state }) => state.hold);
    const release = nextRelease !== null && nextRelease < now + SOON_MS ? nextRelease : Infinity;
    // Now and then it leaves time for those who move in the last seconds.
    const deadline = nextDeadline - (dice.chance(0.3) ? 5000 : 0);
    const ms = Math.min(deadline - now, release - now, isHeld ? MOST_WHILE_HELD_MS : Infinity);
    if (ms >= LEAST_SKIP_MS) calendar.skip(ms);
  }

  schedule.every(() => 1000, skipIfQuiet);
}
