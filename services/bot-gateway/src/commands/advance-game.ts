import {
  type Command,
  dueCommand,
  type GameState,
  mustHearUntil,
  phaseKey,
  summarize,
} from '@golare/game';
import type { DueGame, StoredGame } from '@golare/store';
import type { ActiveGateway } from '../active-gateway.ts';
import type { Inbox } from '../receiving/inbox.ts';
import type { UpdateFeedStatus } from '../receiving/update-feed-status.ts';
import { within } from '../within.ts';
import type { CommandRunner } from './command-runner.ts';

export interface AdvanceParts {
  readonly runner: CommandRunner;
  readonly inbox: Inbox;
  readonly feed: UpdateFeedStatus;
}

const INBOX_WAIT_MS = 250;

/**
 * Does the one thing that a game is due for: it is held, released, or its next timer runs.
 * `unheardSince` is set when updates have been missing for so long that due games are held.
 */
export async function advanceGame(
  gateway: ActiveGateway,
  { runner, inbox, feed }: AdvanceParts,
  { due, unheardSince }: { due: DueGame; unheardSince: number | null },
): Promise<void> {
  const { clock, timers, random } = gateway;
  const { id, phase, promptedAt } = due;

  /** Waits briefly for the game's updates, since taps from before the deadline count. */
  async function hasHandledUpdates({ chatId, state }: StoredGame): Promise<boolean> {
    const handled = inbox.drained([chatId, ...summarize(state).players]);
    return (await within(INBOX_WAIT_MS, handled, timers)) !== null;
  }

  async function run(game: StoredGame, command: Command): Promise<void> {
    const cause = `due-${id}-${game.version}`;
    const played = await runner.play(id, command, { id: cause, trace: cause });
    // A refusal is natural when a player got in first. Otherwise the game would be due for ever.
    if (!played.ok && (await runner.load(id))?.version === game.version) {
      throw new Error(`The due command was refused: ${played.refusal.code}`);
    }
  }

  // `due` was read for one state, and says nothing about the next. Either a player has just moved,
  // or the cache has missed a commit that seemed to fail and landed later.
  const isAsRead = (state: GameState): boolean =>
    phaseKey(state) === phase && (state.hold?.reason ?? null) === due.heldFor;

  const seen = await runner.load(id);
  if (!seen || !isAsRead(seen.state)) return runner.evict(id);
  const change = holdChange(due, { now: Math.floor(clock.now()), unheardSince });
  if (change) return run(seen, change);

  const heardUntil = mustHearUntil(seen.state);
  if (heardUntil !== null && heardUntil > clock.now()) return runner.evict(id);
  if (heardUntil !== null && !(await feed.hasHeard(heardUntil))) return;
  if (!(await hasHandledUpdates(seen))) return;

  const game = await runner.load(id);
  const now = Math.floor(clock.now());
  const listeningSince = game?.state.hold ? now : feed.since;
  if (!game || listeningSince === null || !gateway.holdsLease()) return;
  const command = dueCommand(game.state, { now, random, promptedAt, listeningSince });
  const isProven = mustHearUntil(game.state) === heardUntil;
  return command && isProven && isAsRead(game.state) ? run(game, command) : runner.evict(id);
}

/** The command that holds or releases a game, or null if it is as it should be. */
function holdChange(
  { obstacle, heldFor }: DueGame,
  { now, unheardSince }: { now: number; unheardSince: number | null },
): Command | null {
  if (obstacle === null && unheardSince !== null) {
    return { type: 'hold', reason: 'unheard', since: Math.floor(unheardSince) };
  }
  if (obstacle === heldFor) return null;
  return obstacle === null ? { type: 'release' } : { type: 'hold', reason: obstacle, since: now };
}
