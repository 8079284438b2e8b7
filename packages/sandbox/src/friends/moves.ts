import type { ChatMessage } from '@golare/fake-telegram';
import { findButton, LABELS, type Label, SIDE_COMMANDS } from '@golare/fake-telegram';
import { chooseMove, type Move, type SeatView, type Vote } from '@golare/game';
import { isBallot, isLastChance, isPicker, isSecretAction } from '../player/prompts.ts';
import type { Script } from './agenda.ts';
import { promiseFalsely, reportSpaning } from './bluffs.ts';
import type { Friend } from './cast.ts';
import { oneOf, seconds } from './chance.ts';
import { type FriendContext, labelOf, remark } from './friend-context.ts';
import { tapReady } from './ready.ts';
import { allSeats, suspectAmong } from './suspicion.ts';

interface MoveContext {
  readonly context: FriendContext;
  readonly friend: Friend;
  readonly view: SeatView;
  /** Pauses about this many seconds, or less when the deadline is near. */
  readonly pause: (least: number, most: number) => number;
}

/** A friend makes at most two side actions and the move that the phase asks for. */
const MOST_MOVES = 3;
const MOST_LOOKS = 60;
const NOTE_ODDS = 0.2;

/** Plays one friend's part in one phase: the stand-ins' policy, carried out on real buttons. */
export async function* playPhase(context: FriendContext, friend: Friend, phaseKey: string): Script {
  for (let made = 0; made < MOST_MOVES; made++) {
    const view = await context.viewOf(friend.person.id);
    if (view?.phaseKey !== phaseKey) return;
    const move = chooseMove(
      context.askedIn === phaseKey ? withoutAsking(view) : view,
      context.random,
    );
    if (!move) break;
    if (move.type === 'investigate') context.askedIn = phaseKey;
    const pause = (least: number, most: number): number => {
      const left = (view.phase.deadline ?? Infinity) - context.now();
      return Math.min(seconds(least, most, context.random), Math.max(left / 8, 50));
    };
    yield* carryOut({ context, friend, view, pause }, move);
  }
  yield* tapReady(context, friend);
}

/** Takes Spaning out of a view. The group is told of each one, so friends ask for one a phase at most. */
function withoutAsking(view: SeatView): SeatView {
  const investigate = { left: 0, refusal: 'investigation_spent' as const, targets: [] };
  return { ...view, sideActions: { ...view.sideActions, investigate } };
}

async function* carryOut(mover: MoveContext, move: Move): Script {
  const { context, friend } = mover;
  const { dm } = friend.person;
  switch (move.type) {
    case 'team':
      yield* pick(mover, () => context.group.messages.findLast(isPicker), move.team);
      remark(context, friend, { topic: 'propose' });
      return;
    case 'vote':
      yield* vote(mover, move.vote);
      return;
    case 'action': {
      const label = move.choice === 'gola' ? LABELS.snitch : LABELS.secure;
      yield* tap(mover, yield* find(mover, () => dm.messages.findLast(isSecretAction)), label);
      remark(context, friend, { topic: 'onJob' });
      if (context.random() < NOTE_ODDS) yield* passNote(mover);
      return;
    }
    case 'guess':
      // The earliest answer breaks a tie, so the human gets time to be first.
      if (context.human) yield mover.pause(20, 30);
      yield* pick(mover, () => dm.messages.findLast(isLastChance), move.picks);
      return;
    case 'investigate':
      yield* sideAction(mover, move.type, move.target);
      yield mover.pause(2, 3);
      await reportSpaning(context, friend);
      return;
    default:
      yield* sideAction(mover, move.type, move.target);
  }
}

/** Sends a side action's command, and taps a seat on the reply. */
async function* sideAction(
  mover: MoveContext,
  kind: 'watch' | 'investigate' | 'relay',
  target: number,
): AsyncGenerator<number, boolean> {
  const { friend, view } = mover;
  const label = labelOf(view, target);
  const asked = friend.person.tell(SIDE_COMMANDS[view.language][kind]);
  const reply = yield* find(mover, () =>
    friend.person.dm.botMessages.find(({ order }) => order > asked.order),
  );
  return yield* tap(mover, reply, label);
}

/** Sends an anonymous note about someone, to the human if there is one. */
async function* passNote(mover: MoveContext): Script {
  const { context, friend, view } = mover;
  const others = view.seats.filter(({ seat, standIn }) => seat !== view.seat && !standIn);
  const to =
    others.find(({ userId }) => userId === context.human?.id) ?? oneOf(others, context.random);
  const candidates = allSeats(view).filter((seat) => seat !== to?.seat);
  const about = suspectAmong(view, candidates, context.random);
  if (!to || about === undefined || view.sideActions.relay.refusal !== null) return;
  const note = context.phrasebook.line({
    language: view.language,
    temperament: friend.temperament,
    topic: 'note',
    name: labelOf(view, about),
    must: false,
  });
  if (note && (yield* sideAction(mover, 'relay', to.seat))) friend.person.tell(note);
}

async function* vote(mover: MoveContext, choice: Vote): Script {
  const { context, friend, view } = mover;
  const ballot = yield* find(mover, () => context.group.messages.findLast(isBallot));
  yield mover.pause(0.5, 5);
  const isOwnTeam = view.capo === view.seat;
  if (!isOwnTeam && !promiseFalsely(context, friend, choice)) explainVote(mover, choice);
  yield* tap(mover, ballot, choice === 'ja' ? LABELS.yes : LABELS.no);
}

function explainVote({ context, friend, view }: MoveContext, choice: Vote): void {
  const team = view.phase.step === 'vote' ? view.phase.team : [];
  const suspect = suspectAmong(view, team, context.random) ?? view.seat;
  if (choice === 'nej') remark(context, friend, { topic: 'object', name: labelOf(view, suspect) });
  else if (context.random() < 0.5) remark(context, friend, { topic: 'support' });
}

async function* pick(
  mover: MoveContext,
  look: () => ChatMessage | undefined,
  seats: readonly number[],
): Script {
  const picker = yield* find(mover, look);
  yield mover.pause(2, 4);
  const { view } = mover;
  // Buttons toggle, and some may have been tapped before a pause.
  const marked = view.phase.step === 'nomination' ? view.phase.picked : (view.guess?.picks ?? []);
  const toggles = [
    ...marked.filter((seat) => !seats.includes(seat)),
    ...seats.filter((seat) => !marked.includes(seat)),
  ];
  for (const seat of toggles) yield* tap(mover, picker, labelOf(view, seat));
  yield* tap(mover, picker, LABELS.confirm);
}

/** Taps a button after a pause, and tells whether it was there. */
async function* tap(
  mover: MoveContext,
  message: ChatMessage | undefined,
  label: Label,
): AsyncGenerator<number, boolean> {
  yield mover.pause(0.5, 1.2);
  if (!message || !findButton(message, label)) return false;
  await mover.friend.person.tap(message, label);
  return true;
}

/** Waits for a message to arrive. It pauses first, so that the last phase's buttons are gone. */
async function* find(
  mover: MoveContext,
  look: () => ChatMessage | undefined,
): AsyncGenerator<number, ChatMessage | undefined> {
  for (let looks = 0; looks < MOST_LOOKS; looks++) {
    yield mover.pause(0.8, 1.2);
    const message = look();
    if (message) return message;
  }
  return undefined;
}
