import { rulesOf } from '../editions/rules-of.ts';
import type { Closing, GameState, GuzmanSlot } from '../model/state.ts';
import { preparationTime } from '../round/interlude.ts';
import { isPrompted, owedBy } from '../round/phase.ts';
import { isAwaitedForKlar } from '../round/waits.ts';
import { watchRefusal } from '../side-actions/watch.ts';
import { DAY_MS } from './game-clock.ts';

/** Something that the clock alone brings about. */
export type ClockTimer =
  | { kind: 'slot'; at: number; slot: GuzmanSlot }
  | { kind: 'closing'; at: number; closing: Closing }
  | { kind: 'reminder' | 'preparation' | 'deadline' | 'pause_limit'; at: number };

export type Timer = ClockTimer | { kind: 'stand_in'; at: number; seat: number };

/** The earliest clock timer. On a tie, the deadline goes last. */
export function nextClockTimer(state: GameState): ClockTimer | null {
  const { phase, closing, hold } = state;
  const stoppedAt = state.pausedAt ?? hold?.since;
  if (phase.step === 'ended') return null;
  // Under any hold but a new bot's, the undo button could not be seen or heard.
  if (closing && (!hold || hold.reason === 'new_bot')) {
    return { kind: 'closing', at: closing.endsAt, closing };
  }
  if (stoppedAt !== undefined) {
    return { kind: 'pause_limit', at: stoppedAt + rulesOf(state).maxPauseDays * DAY_MS };
  }

  let next: ClockTimer = { kind: 'deadline', at: phase.deadline };
  if (isPrompted(phase) && phase.remindAt !== null && phase.remindAt <= next.at) {
    next = { kind: 'reminder', at: phase.remindAt };
  }
  const prepareAt = preparationTime(state);
  if (prepareAt !== null) next = { kind: 'preparation', at: prepareAt };
  const slot = state.slots[0];
  return slot && slot.at <= next.at ? { kind: 'slot', at: slot.at, slot } : next;
}

/** The earliest timer of all. On a tie a stand-in goes first, so that it misses no deadline. */
export function nextTimer(state: GameState): Timer | null {
  let next: Timer | null = nextClockTimer(state);
  if (next === null || next.kind === 'pause_limit' || next.kind === 'closing') return next;
  for (const { seat, at } of state.standInTurns) {
    const isNext = at <= next.at && state.seats[seat]?.standIn;
    if (isNext && (hasMove(state, seat) || isAwaitedForKlar(state, seat))) {
      next = { kind: 'stand_in', at, seat };
    }
  }
  return next;
}

/** Whether the step wants an answer from a seat, or has a job that it can still watch. */
export function hasMove(state: GameState, seat: number): boolean {
  return owedBy(state, seat) !== null || watchRefusal(state, seat) === null;
}

/**
 * The time up to which players must have been heard before the next timer runs, or null if nothing
 * that they did could change it. A held game ends without that, since it may never be heard again.
 */
export function mustHearUntil(state: GameState): number | null {
  const timer = nextTimer(state);
  if (!timer || state.hold || timer.kind === 'slot' || timer.kind === 'stand_in') return null;
  return timer.at;
}

/** When `dueCommand` next has something to do; null once the game has ended. */
export function nextDueAt(state: GameState): number | null {
  return nextTimer(state)?.at ?? null;
}
