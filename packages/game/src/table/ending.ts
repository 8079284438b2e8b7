import type { GameChange } from '../model/decision.ts';
import type { EndReason, GameState, LastChanceResult, Side } from '../model/state.ts';

interface End {
  reason: EndReason;
  at: number;
  winner?: Side | null;
  lastChance?: LastChanceResult | null;
}

/** The one way that a game ends, however it ends. */
export function endGame(
  state: GameState,
  { reason, at, winner = null, lastChance = null }: End,
): GameChange {
  return {
    state: {
      ...state,
      phase: { step: 'ended', at, reason, winner, lastChance },
      pausedAt: null,
      hold: null,
      closing: null,
      slots: [],
      standInTurns: [],
    },
    events: [{ type: 'game_ended', reason, winner, lastChance }],
  };
}
