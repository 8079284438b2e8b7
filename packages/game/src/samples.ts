import type { Applicant, Command, LobbySetup } from './model/commands.ts';
import type { OptionalRole } from './model/role-names.ts';
import type { GameState, Role, Side } from './model/state.ts';
import type { Policy } from './policy/move.ts';
import { POLICIES } from './policy/policies.ts';
import { seededRandom } from './random.ts';
import { emptyLobby, type PlayedStep, playOut, playStep } from './self-play.ts';
import { deal, tipOffCandidates } from './table/deal.ts';

export { type PlayedStep, playOut, playStep, seededRandom };

/** Monday 2027-01-11, 09:00 in Stockholm. */
export const START = Date.UTC(2027, 0, 11, 8);
export const NAMES = 'Sara Ali Kim Nour Erik Leyla Omar Maja Hugo Amina'.split(' ');

export interface GameOptions extends Partial<LobbySetup> {
  seed?: number | string;
  now?: number;
  /** First names by seat, where the usual ones will not do. */
  names?: readonly string[];
  /** How many of the seats, counted from the last, are stand-ins. */
  standIns?: number;
  optionalRoles?: readonly OptionalRole[];
  /** The newest, if left out. */
  edition?: number;
}

/** The person in seat 0 has user id 101, and so on. */
export function userAt(seat: number): number {
  return 101 + seat;
}

export function personAt(seat: number, name = NAMES[seat] ?? 'Robin'): Applicant {
  return { userId: userAt(seat), name, username: `${(NAMES[seat] ?? 'robin').toLowerCase()}_tg` };
}

/** The commands that fill a lobby and start its game, one step each. */
function setUp(seats: number, options: GameOptions): { lobby: GameState; joins: PlayedStep[] } {
  const {
    seed = 1,
    now = START,
    names = [],
    standIns = 0,
    optionalRoles = [],
    edition: _,
    ...setup
  } = options;
  const context = { now, random: seededRandom(seed) };
  const defaults: LobbySetup = {
    id: 'TestGame0001',
    language: 'sv',
    pace: 'snabb',
    timeZone: 'Europe/Stockholm',
    dayPreset: 'daytime',
    quickRoundSeconds: 1200,
    callOuts: true,
  };
  let lobby = emptyLobby({ ...defaults, ...setup }, context);
  const joins: PlayedStep[] = [];
  const userId = userAt(0);
  const commands: Command[] = [
    ...Array.from(
      { length: seats },
      (_, seat): Command =>
        seat < seats - standIns
          ? { type: 'join', ...personAt(seat, names[seat]) }
          : { type: 'add_stand_in', userId },
    ),
    ...optionalRoles.map((role): Command => ({ type: 'switch_role', userId, role, on: true })),
  ];
  for (const command of commands) {
    const step = playStep(lobby, command, context);
    joins.push(step);
    lobby = step.after;
  }
  return { lobby, joins };
}

function start(lobby: GameState, { seed = 1, now = START, edition }: GameOptions): PlayedStep {
  const step = playStep(
    lobby,
    { type: 'start', userId: userAt(0) },
    { now, random: seededRandom(seed) },
  );
  if (edition === undefined) return step;
  const { state: after, events } = deal(lobby, edition, { now, random: seededRandom(seed) });
  return { ...step, after, events };
}

/** A snabb lobby in Swedish unless told otherwise, hosted by seat 0. */
export function lobbyOf(seats: number, options: GameOptions = {}): GameState {
  return setUp(seats, options).lobby;
}

/** A game at its first nomination. */
export function startedGame(seats: number, options: GameOptions = {}): GameState {
  return start(lobbyOf(seats, options), options).after;
}

/** The same game with the roles laid out as given, by seat. A tip-off names the first Golare. */
export function withRoles(state: GameState, roles: readonly Role[]): GameState {
  const seats = state.seats.map((seat, at) => ({ ...seat, role: roles[at] ?? 'akta' }));
  const [first = null] = tipOffCandidates({ ...state, seats });
  return { ...state, seats, tipOff: state.tipOff === null ? null : first };
}

export interface PlayOptions extends GameOptions {
  seats?: number;
  policies?: Partial<Record<Side, Policy>>;
}

/** Every step of a whole seeded game, from the first join to the end. */
export function* playGame(options: PlayOptions = {}): Generator<PlayedStep> {
  const { seats = 6, policies, ...game } = options;
  const { lobby, joins } = setUp(seats, game);
  const dealt = start(lobby, game);
  yield* [...joins, dealt];
  yield* playOut(dealt.after, {
    now: dealt.now,
    random: seededRandom(`play ${game.seed ?? 1}`),
    policies: { ligan: POLICIES.careful, aina: POLICIES.careful, ...policies },
  });
}

/** The last state of `playGame`. */
export function finishedGame(options: PlayOptions = {}): GameState {
  const last = [...playGame(options)].at(-1);
  if (!last) throw new Error('The game had no steps');
  return last.after;
}
