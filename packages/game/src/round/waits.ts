import type { GameState, Step, Wait } from '../model/state.ts';

const WAITS: Partial<Record<Step, Wait>> = {
  actions: 'job',
  reveal: 'job',
  interlude: 'interlude',
  last_chance: 'last_chance',
};

export function waitOf({ phase }: GameState): Wait | null {
  return WAITS[phase.step] ?? null;
}

export function isEveryoneReady({ ready, seats }: GameState): boolean {
  return ready.length === seats.length;
}

/** The wait that Klar can still cut short. */
export function openWait(state: GameState): Wait | null {
  return isEveryoneReady(state) ? null : waitOf(state);
}

export function isAwaitedForKlar(state: GameState, seat: number): boolean {
  return waitOf(state) !== null && !state.ready.includes(seat);
}

/** Takes back a stand-in's Klar for whoever sits down, unless the game is already moving on. */
export function withoutKlar(state: GameState, seat: number): GameState {
  if (isEveryoneReady(state)) return state;
  return { ...state, ready: state.ready.filter((other) => other !== seat) };
}
