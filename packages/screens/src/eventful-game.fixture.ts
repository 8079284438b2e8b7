import {
  type Command,
  commandFor,
  decide,
  dueCommand,
  type GameState,
  nextDueAt,
  POLICIES,
  type Random,
  recipientOf,
  seatView,
} from '@golare/game';
import {
  type GameOptions,
  type PlayedStep,
  START,
  seededRandom,
  startedGame,
} from '@golare/game/samples';

export const AWKWARD_NAMES = [
  'Lisa <3',
  'A&B',
  '</b>',
  '.*(',
  '__proto__',
  '\u3164',
  '\u202eمحمد علي',
  '😀'.repeat(64),
  'Sara',
  'Sara',
];

const NOTES = ['<b>psst & "so"', 'one\ntwo \u202ethree', '👨‍👩‍👧‍👦'.repeat(200), 'a\0b\ud83d'];
const MEDDLING_ODDS = 0.2;
const FIRST_NEWCOMER = 900;

/** Anything that a group might do between moves. The rules refuse most of it, which is fine. */
function meddling(state: GameState, random: Random): Command {
  const draw = (count: number): number => Math.floor(random() * count);
  const [seat, target] = [draw(state.seats.length), draw(state.seats.length)];
  const userId = state.seats[seat]?.userId ?? 0;
  const actor = { userId };
  if (state.phase.step === 'last_chance') return { type: 'toggle_guess', actor, seat: target };
  const text = NOTES[draw(NOTES.length)] ?? '';
  const name = AWKWARD_NAMES[draw(AWKWARD_NAMES.length)] ?? '';
  const offered = state.seats.findIndex((one) => one.offered);
  const newcomer = { userId: FIRST_NEWCOMER + draw(50), name };
  if (offered >= 0) return { type: 'take_offered_seat', seat: offered, ...newcomer };
  const commands: Command[] = [
    { type: 'relay', actor, to: null, text },
    { type: 'relay', actor, to: target, text },
    { type: 'relay', actor, to: 'partners', text },
    { type: 'watch', actor, round: state.rounds.length, target },
    { type: 'investigate', actor, target },
    {
      type: 'toggle_pick',
      actor,
      seat: target,
      round: state.rounds.length,
      attempt: state.attempt,
    },
    { type: 'ready', actor, round: state.rounds.length, wait: 'job' },
    { type: 'pause', isAdmin: true },
    { type: 'leave', userId },
    { type: 'player_lost', userId, reason: 'blocked' },
    { type: 'take_seat_back', userId },
    { type: 'offer_seat', seat: state.seats.findIndex(({ standIn }) => standIn), isAdmin: true },
  ];
  return commands[draw(commands.length)] ?? { type: 'resume', isAdmin: true };
}

/** Somebody's move, unless all who owe one dawdle this time. */
function someMove(state: GameState, random: Random): Command | null {
  for (const seat of state.seats.keys()) {
    const userId = recipientOf(state, seat);
    if (userId === null || random() < 0.15) continue;
    const view = seatView(state, seat);
    const move = POLICIES.careless(view, random);
    if (move) return commandFor(move, { userId }, view);
    const { readiness, round } = view;
    // Every other round is left to its deadlines.
    const isHurried = (round + view.seats.length) % 2 === 0;
    if (isHurried && readiness && !readiness.ready.includes(seat)) {
      return { type: 'ready', actor: { userId }, round, wait: readiness.wait };
    }
  }
  return null;
}

export interface EventfulOptions extends GameOptions {
  seats: number;
  /** Changes a command before it is played. */
  censor?: (command: Command, state: GameState) => Command;
}

/** A seeded game with side actions, pauses, missed deadlines, downtime and people coming and going. */
export function* eventfulGame(options: EventfulOptions): Generator<PlayedStep & { seed: string }> {
  const { seats, censor = (command) => command, ...setup } = options;
  const random = seededRandom(`eventful ${setup.seed}`);
  let before = startedGame(seats, setup);
  let now = START;
  for (let turn = 0; before.phase.step !== 'ended'; turn++) {
    let wanted: Command | null = null;
    if (before.pausedAt !== null && !before.closing) wanted = { type: 'resume', isAdmin: true };
    wanted ??= random() < MEDDLING_ODDS ? meddling(before, random) : someMove(before, random);
    if (!wanted) {
      now = Math.max(now, nextDueAt(before) ?? now);
      const listeningSince = random() < 0.2 ? now : 0;
      wanted = dueCommand(before, { now, random, promptedAt: 0, listeningSince });
    }
    if (!wanted) throw new Error('The game has stalled');
    const command = censor(wanted, before);
    const seed = `${setup.seed}/${turn}`;
    const decision = decide(before, command, { now, random: seededRandom(seed) });
    if (!decision.ok) continue;
    yield { before, command, after: decision.state, events: decision.events, now, seed };
    before = decision.state;
  }
}
