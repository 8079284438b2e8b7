import { decide } from './decide.ts';
import { NEWEST_EDITION } from './editions/rules-of.ts';
import { DEFAULT_LANGUAGE } from './languages.ts';
import type { Command, LobbySetup } from './model/commands.ts';
import type { Accepted, Context, Decision, GameChange, Random } from './model/decision.ts';
import type { GameEvent } from './model/events.ts';
import type { OptionalRole } from './model/role-names.ts';
import type { GameState, Side } from './model/state.ts';
import { commandFor, type Policy } from './policy/move.ts';
import { sideOf } from './roles.ts';
import { isPrompted } from './round/phase.ts';
import { deal } from './table/deal.ts';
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

function accepted(decision: Decision, what: string): Accepted {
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
    if (step.after.phase.step !== state.phase.step || step.after.attempt !== state.attempt) {
      seat = 0;
    }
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

/** The game that a simulation plays. */
export interface SimulatedSetup {
  seats: number;
  /** The newest, if left out. */
  edition?: number | undefined;
  optionalRoles?: readonly OptionalRole[] | undefined;
}

/** Makes a function that deals a new game at the quick pace. Seat 0 has user id 1, and so on. */
export function simulatedDealer(setup: SimulatedSetup): (random: Random) => GameChange {
  const { seats, edition = NEWEST_EDITION, optionalRoles = [] } = setup;
  const context = { now: 0, random: () => 0 };
  let lobby = emptyLobby(SIMULATED_LOBBY, context);
  for (let userId = 1; userId <= seats; userId++) {
    lobby = playStep(lobby, { type: 'join', userId, name: `P${userId}` }, context).after;
  }
  for (const role of optionalRoles) {
    lobby = playStep(lobby, { type: 'switch_role', userId: 1, role, on: true }, context).after;
  }
  return (random) => deal(lobby, edition, { now: 0, random });
}

/** Plays a game from `simulatedDealer`, and gives its last state. */
export function simulateGame(dealt: GameState, options: Omit<SelfPlay, 'now'>): GameState {
  let state = dealt;
  for (const { after } of playOut(dealt, { ...options, now: 0 })) state = after;
  return state;
}
