import { decide } from './decide.ts';
import { DEFAULT_LANGUAGE } from './languages.ts';
import type { Command, LobbySetup } from './model/commands.ts';
import type { Context, Decision, Random } from './model/decision.ts';
import type { GameEvent } from './model/events.ts';
import type { GameState, Side } from './model/state.ts';
import { commandFor, type Policy } from './policy/move.ts';
import { sideOf } from './roles.ts';
import { isPrompted } from './round/phase.ts';
import { openLobby } from './table/lobby.ts';
import { recipientOf, roleOf } from './table/seats.ts';
import { dueCommand } from './time/due-command.ts';
import { hasMove, nextDueAt } from './time/timers.ts';
import { seatView } from './views/seat-view.ts';

/** One accepted command. */
export interface PlayedStep {
  before: GameState;
  command: Command;
  after: GameState;
  events: GameEvent[];
  now: number;
}

export interface SelfPlay extends Context {
  /** How the people on each side play. Stand-ins always play as stand-ins do. */
  policies: Record<Side, Policy>;
}

const SIMULATED_LOBBY: LobbySetup = {
  id: 'simulated',
  language: DEFAULT_LANGUAGE,
  pace: 'snabb',
  timeZone: 'UTC',
  dayPreset: 'daytime',
  quickRoundSeconds: 1200,
  callOuts: false,
};

function accepted(decision: Decision, what: string): Extract<Decision, { ok: true }> {
  if (!decision.ok) throw new Error(`The rules refused ${what}: ${decision.refusal.code}`);
  return decision;
}

/** Runs a command that must be legal. */
export function playStep(before: GameState, command: Command, context: Context): PlayedStep {
  const { state: after, events } = accepted(decide(before, command, context), command.type);
  return { before, command, after, events, now: context.now };
}

export function emptyLobby(setup: LobbySetup, context: Context): GameState {
  return accepted(openLobby(setup, context), 'the lobby').state;
}

/** Plays a started game to its end. People answer at once; then the clock jumps to the next timer. */
export function* playOut(start: GameState, options: SelfPlay): Generator<PlayedStep> {
  const { random, policies } = options;
  let state = start;
  let { now } = options;
  // Seats before this one have nothing more to do in the current phase.
  let seat = 0;

  while (state.phase.step !== 'ended') {
    let command: Command | null = null;
    while (command === null && isPrompted(state.phase) && seat < state.seats.length) {
      command = personsMove(state, seat, policies[sideOf(roleOf(state, seat))], random);
      if (command === null) seat++;
    }
    if (command === null) {
      now = Math.max(now, nextDueAt(state) ?? now);
      command = dueCommand(state, { now, random, promptedAt: 0, listeningSince: 0 });
    }
    if (command === null) throw new Error('The game has stalled with no timer due');

    const step = playStep(state, command, { now, random });
    if (step.after.phase.step !== state.phase.step || step.after.attempt !== state.attempt)
      seat = 0;
    state = step.after;
    yield step;
  }
}

function personsMove(
  state: GameState,
  seat: number,
  policy: Policy,
  random: Random,
): Command | null {
  const userId = recipientOf(state, seat);
  if (userId === null || !hasMove(state, seat)) return null;
  const view = seatView(state, seat);
  const move = policy(view, random);
  return move && commandFor(move, { userId }, view);
}

/** Deals a game to this many people at the quick pace, plays it, and gives its last state. */
export function simulateGame(seats: number, options: Omit<SelfPlay, 'now'>): GameState {
  const context = { ...options, now: 0 };
  let state = emptyLobby(SIMULATED_LOBBY, context);
  for (let userId = 1; userId <= seats; userId++) {
    state = playStep(state, { type: 'join', userId, name: `P${userId}` }, context).after;
  }
  state = playStep(state, { type: 'start', userId: 1 }, context).after;
  for (const { after } of playOut(state, context)) state = after;
  return state;
}
