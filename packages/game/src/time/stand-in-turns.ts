import type { Context } from '../model/decision.ts';
import type { GameState, PromptedPhase } from '../model/state.ts';
import { gameHourMs } from './game-clock.ts';

/** A stand-in waits this many game hours: two to seven minutes in klassisk, seconds in snabb. */
const SHORTEST_DELAY = 0.03;
const LONGEST_DELAY = 0.12;

/** Draws a time for every stand-in, whatever its role and whether or not it has a move. */
export function planStandInTurns(state: GameState, { now, random }: Context): GameState {
  const { phase } = state;
  const standInTurns: GameState['standInTurns'] = [];
  if (phase.step !== 'lobby' && phase.step !== 'ended') {
    state.seats.forEach(({ standIn }, seat) => {
      if (!standIn) return;
      const hours = SHORTEST_DELAY + random() * (LONGEST_DELAY - SHORTEST_DELAY);
      const at = Math.min(phase.deadline, now + Math.round(hours * gameHourMs(state)));
      standInTurns.push({ seat, at });
    });
  }
  return { ...state, standInTurns };
}

/** Enters a step that waits for answers, and draws when each stand-in gives its own. */
export function enterPromptedStep(
  state: GameState,
  phase: PromptedPhase,
  context: Context,
): GameState {
  return planStandInTurns({ ...state, phase }, context);
}
