import type { Turn } from '../model/commands.ts';
import type { RefusalCode } from '../model/decision.ts';
import type { GameState, Phase, PromptedPhase, Status } from '../model/state.ts';
import type { Owed } from '../model/views.ts';
import { seatsWhere } from '../table/seats.ts';
import { currentRound } from './history.ts';

/**
 * Names what the game waits for, such as `r2a1:vote`. A pause or a moved deadline leaves it as it
 * is. The wait for an undo is named after a slash, since it has its own button and deadline.
 */
export function phaseKey({ rounds, attempt, phase, closing, timesClosing }: GameState): string {
  const wait = closing ? `/closing${timesClosing}` : '';
  return `r${rounds.length}a${attempt}:${phase.step}${wait}`;
}

export function statusOf({ phase, pausedAt }: GameState): Status {
  if (phase.step === 'lobby' || phase.step === 'ended') return phase.step;
  return pausedAt === null ? 'running' : 'paused';
}

const NOT_RUNNING = {
  lobby: 'not_started',
  running: null,
  paused: 'paused',
  ended: 'game_over',
} as const;

/** Why nobody can move now, or null while the game runs. */
export function playRefusal(state: GameState): RefusalCode | null {
  return state.closing ? 'closing' : NOT_RUNNING[statusOf(state)];
}

export function isPrompted(phase: Phase): phase is PromptedPhase {
  return 'remindAt' in phase;
}

export function isCurrentTurn(state: GameState, { round, attempt }: Turn): boolean {
  return round === state.rounds.length && attempt === state.attempt;
}

export function owedBy(state: GameState, seat: number): Owed | null {
  const { phase } = state;
  switch (phase.step) {
    case 'nomination':
      return seat === state.capo ? 'team' : null;
    case 'vote':
      return phase.votes[seat] === null ? 'vote' : null;
    case 'actions': {
      const { team, actions } = currentRound(state);
      return team?.includes(seat) && !actions.some((own) => own.seat === seat) ? 'action' : null;
    }
    case 'last_chance':
      return phase.guesses.some((guess) => guess.seat === seat) ? null : 'guess';
    default:
      return null;
  }
}

/** The seats that still owe an answer. In a secret step this list is a secret too. */
export function seatsOwing(state: GameState): number[] {
  return seatsWhere(state, (_, seat) => owedBy(state, seat) !== null);
}
