import type { GameChange, Random } from '../model/decision.ts';
import type { GameState, Phase } from '../model/state.ts';
import { seededRandom } from '../random.ts';
import { MINUTE_MS } from '../time/game-clock.ts';
import { nextRoundTime } from '../time/timetable.ts';
import { openRound } from './opening.ts';
import { isEveryoneReady } from './waits.ts';

/**
 * How long before a morning its round is prepared. That is late enough to know the night's chat, and
 * differs between games, since a whole time zone wakes at once.
 */
const LEAD_MS = { least: 5 * MINUTE_MS, most: 60 * MINUTE_MS };
/** With less time left, as after downtime, the round opens unprepared. */
const LAST_CALL_MS = MINUTE_MS;

/** The wait after a round that is scored now. Only a night is long enough to prepare in. */
export function interludeAfter(state: GameState, now: number): Phase {
  const deadline = nextRoundTime(state, now);
  const { least, most } = LEAD_MS;
  if (deadline - now <= most) return { step: 'interlude', deadline };
  const leadMs = Math.round(least + (most - least) * seededRandom(`lead ${state.id}`)());
  return { step: 'interlude', deadline, leadMs };
}

/** When the next round is to be prepared. Null if it is not, or if Klar has cut the night short. */
export function preparationTime(state: GameState): number | null {
  const { phase } = state;
  if (phase.step !== 'interlude' || phase.leadMs === undefined) return null;
  return isEveryoneReady(state) ? null : phase.deadline - phase.leadMs;
}

export function prepareRound(state: GameState, now: number): GameChange {
  if (state.phase.step !== 'interlude') return { state, events: [] };
  const { step, deadline } = state.phase;
  const isPrepared = deadline - now >= LAST_CALL_MS;
  const round = state.rounds.length + 1;
  return {
    state: { ...state, phase: { step, deadline, isPrepared } },
    events: isPrepared ? [{ type: 'round_approaching', round }] : [],
  };
}

/** Gives a game as it will be once it has opened `round`, or null unless that is what it waits for. */
export function foreseeRound(
  state: GameState,
  round: number,
  random: Random,
): { state: GameState; at: number } | null {
  const { phase, rounds } = state;
  if (phase.step !== 'interlude' || rounds.length + 1 !== round) return null;
  return { state: openRound(state, { now: phase.deadline, random }).state, at: phase.deadline };
}
