import type { ChatMessage } from '@golare/fake-telegram';
import { findButton, LABELS, type Label, SIDE_COMMANDS } from '@golare/fake-telegram';
import { chooseMove, type Move, type SeatView } from '@golare/game';
import { isBallot, isLastChance, isPicker, isSecretAction } from '../player/prompts.ts';
import type { Script } from './agenda.ts';
import type { Friend } from './cast.ts';
import { oneOf, seconds } from './chance.ts';
import { type FriendContext, labelOf, remark } from './scene.ts';
import { allSeats, suspectAmong } from './suspicion.ts';

interface Player {
  readonly scene: FriendContext;
  readonly friend: Friend;
  readonly view: SeatView;
  /** Pauses about this many seconds, or less when the deadline is near. */
  readonly pause: (least: number, most: number) => number;
}

/** Both side actions and the move that is owed. */
const MOST_MOVES = 3;
const MOST_LOOKS = 60;
const NOTE_ODDS = 0.2;

/** Plays one friend's part in one phase: the stand-ins' policy, carried out on real buttons. */
export async function* playPhase(scene: FriendContext, friend: Friend, phaseKey: string): Script {
  for (let made = 0; made < MOST_MOVES; made++) {
    const view = await scene.viewOf(friend.person.id);
    if (view?.phaseKey !== phaseKey) return;
    const move = chooseMove(scene.askedIn === phaseKey ? withoutAsking(view) : view, scene.random);
    if (!move) return;
    if (move.type === 'investigate') scene.askedIn = phaseKey;
    const pause = (least: number, most: number): number => {
      const left = (view.phase.deadline ?? Infinity) - scene.now();
      return Math.min(seconds(least, most, scene.random), Math.max(left / 8, 50));
    };
    yield* carryOut({ scene, friend, view, pause }, move);
  }
}

/** The group is told of every Spaning, so one a phase is plenty. */
function withoutAsking(view: SeatView): SeatView {
  const investigate = { left: 0, refusal: 'investigation_spent' as const, targets: [] };
  return { ...view, sideActions: { ...view.sideActions, investigate } };
}

async function* carryOut(player: Player, move: Move): Script {
  const { scene, friend } = player;
  const { dm } = friend.person;
  switch (move.type) {
    case 'team':
      yield* pick(player, () => scene.group.messages.findLast(isPicker), move.team);
      remark(scene, friend, { topic: 'propose' });
      return;
    case 'vote':
      yield* vote(player, move.vote === 'ja');
      return;
    case 'action': {
      const label = move.choice === 'gola' ? LABELS.snitch : LABELS.secure;
      yield* tap(player, yield* find(player, () => dm.messages.findLast(isSecretAction)), label);
      remark(scene, friend, { topic: 'onJob' });
      if (scene.random() < NOTE_ODDS) yield* passNote(player);
      return;
    }
    case 'guess':
      // The earliest answer breaks a tie, so the human gets time to be first.
      if (scene.human) yield player.pause(20, 30);
      yield* pick(player, () => dm.messages.findLast(isLastChance), move.picks);
      return;
    default:
      yield* sideAction(player, move.type, move.target);
  }
}

/** Sends a side action's command, and taps a seat on the reply. */
async function* sideAction(
  player: Player,
  kind: 'watch' | 'investigate' | 'relay',
  target: number,
): AsyncGenerator<number, boolean> {
  const { friend, view } = player;
  const label = labelOf(view, target);
  const asked = friend.person.tell(SIDE_COMMANDS[view.language][kind]);
  const reply = yield* find(player, () =>
    friend.person.dm.botMessages.find(({ order }) => order > asked.order),
  );
  return yield* tap(player, reply, label);
}

/** An anonymous note about someone, to the human if there is one. */
async function* passNote(player: Player): Script {
  const { scene, friend, view } = player;
  const others = view.seats.filter(({ seat, standIn }) => seat !== view.seat && !standIn);
  const to = others.find(({ userId }) => userId === scene.human?.id) ?? oneOf(others, scene.random);
  const candidates = allSeats(view).filter((seat) => seat !== to?.seat);
  const about = suspectAmong(view, candidates, scene.random);
  if (!to || about === undefined || view.sideActions.relay.refusal !== null) return;
  const note = scene.phrasebook.line({
    language: view.language,
    temperament: friend.temperament,
    topic: 'note',
    name: labelOf(view, about),
    must: false,
  });
  if (note && (yield* sideAction(player, 'relay', to.seat))) friend.person.tell(note);
}

async function* vote(player: Player, approves: boolean): Script {
  const { scene, friend, view } = player;
  const ballot = yield* find(player, () => scene.group.messages.findLast(isBallot));
  yield player.pause(0.5, 5);
  const team = view.phase.step === 'vote' ? view.phase.team : [];
  const suspect = suspectAmong(view, team, scene.random) ?? view.seat;
  if (!approves) remark(scene, friend, { topic: 'object', name: labelOf(view, suspect) });
  else if (view.capo !== view.seat && scene.random() < 0.5) {
    remark(scene, friend, { topic: 'support' });
  }
  yield* tap(player, ballot, approves ? LABELS.yes : LABELS.no);
}

async function* pick(
  player: Player,
  look: () => ChatMessage | undefined,
  seats: readonly number[],
): Script {
  const picker = yield* find(player, look);
  yield player.pause(2, 4);
  const { view } = player;
  // Buttons toggle, and some may have been tapped before a pause.
  const marked = view.phase.step === 'nomination' ? view.phase.picked : (view.guess?.picks ?? []);
  const toggles = [
    ...marked.filter((seat) => !seats.includes(seat)),
    ...seats.filter((seat) => !marked.includes(seat)),
  ];
  for (const seat of toggles) yield* tap(player, picker, labelOf(view, seat));
  yield* tap(player, picker, LABELS.confirm);
}

/** Tells whether the button was there to tap. */
async function* tap(
  player: Player,
  message: ChatMessage | undefined,
  label: Label,
): AsyncGenerator<number, boolean> {
  yield player.pause(0.5, 1.2);
  if (!message || !findButton(message, label)) return false;
  await player.friend.person.tap(message, label);
  return true;
}

/** A phase begins before its buttons arrive. The first pause lets the last phase's close. */
async function* find(
  player: Player,
  look: () => ChatMessage | undefined,
): AsyncGenerator<number, ChatMessage | undefined> {
  for (let looks = 0; looks < MOST_LOOKS; looks++) {
    yield player.pause(0.8, 1.2);
    const message = look();
    if (message) return message;
  }
  return undefined;
}
