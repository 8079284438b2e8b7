import type { PromptDelivery } from '../model/commands.ts';
import type { Context, GameChange } from '../model/decision.ts';
import type { Closing, GameState } from '../model/state.ts';
import { undoWindowMs } from '../time/game-clock.ts';
import { restartClock } from '../time/pause.ts';
import { endGame } from './ending.ts';

/**
 * Stops the clock and offers an undo before the game ends. An ending shows the roles, which cannot
 * be taken back, so no single slip may bring it about.
 */
export function beginClosing(state: GameState, reason: Closing['reason'], now: number): GameChange {
  const wasPaused = state.closing?.wasPaused ?? state.pausedAt !== null;
  return {
    state: {
      ...state,
      pausedAt: state.pausedAt ?? state.hold?.since ?? now,
      closing: { reason, endsAt: now + undoWindowMs(state), wasPaused },
      timesClosing: state.timesClosing + 1,
    },
    events: [{ type: 'game_closing', reason }],
  };
}

/** Puts the game back as it was before it began to close. */
export function undoClosing(state: GameState, context: Context): GameChange {
  if (!state.closing?.wasPaused) return resumeGame(state, context);
  return { state: { ...state, closing: null }, events: [{ type: 'game_paused' }] };
}

/** Ends a pause, and with it any closing. A held game gets the pause's time back at its release. */
export function resumeGame(state: GameState, context: Context): GameChange {
  const running = { ...state, pausedAt: null, closing: null };
  const { hold } = state;
  const since = state.pausedAt ?? context.now;
  const next = hold
    ? { ...running, hold: { ...hold, since: Math.min(hold.since, since) } }
    : restartClock(running, since, context);
  const deadline = 'deadline' in next.phase ? next.phase.deadline : context.now;
  return { state: next, events: [{ type: 'game_resumed', deadline }] };
}

/** Ends the game, once the undo button has been both seen and heard for its whole time. */
export function finishClosing(
  state: GameState,
  closing: Closing,
  { now, promptedAt, listeningSince }: PromptDelivery & { now: number },
): GameChange {
  const endsAt = Math.max(promptedAt ?? now, listeningSince) + undoWindowMs(state);
  if (now < endsAt) return { state: { ...state, closing: { ...closing, endsAt } }, events: [] };
  return endGame(state, { reason: closing.reason, at: now });
}
