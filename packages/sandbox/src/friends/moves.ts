import { chooseMove, type Move, type SeatView } from '@golare/game';
import { findButton, LABELS, type Label } from '../driver/labels.ts';
import { isBallot, isLastChance, isPicker, isSecretAction } from '../table/prompts.ts';
import type { ChatMessage } from '../telegram/chat.ts';
import type { Script } from './agenda.ts';
import type { Friend } from './cast.ts';
import { seconds } from './chance.ts';
import { labelOf, remark, type Scene } from './scene.ts';
import { suspectAmong } from './suspicion.ts';

interface Player {
  readonly scene: Scene;
  readonly friend: Friend;
  readonly view: SeatView;
  /** Pauses about this many seconds, or less when the deadline is near. */
  readonly pause: (least: number, most: number) => number;
}

/** Both side actions and the move that is owed. */
const MOST_MOVES = 3;
const MOST_LOOKS = 60;
const SIDE_COMMANDS = { watch: '/spana', investigate: '/spaning' };

/** Plays one friend's part in one phase: the stand-ins' policy, carried out on real buttons. */
export async function* playPhase(scene: Scene, friend: Friend, phaseKey: string): Script {
  for (let made = 0; made < MOST_MOVES; made++) {
    const view = await scene.viewOf(friend.person.id);
    if (view?.phaseKey !== phaseKey) return;
    const move = chooseMove(view, scene.random);
    if (!move) return;
    const pause = (least: number, most: number): number => {
      const left = (view.phase.deadline ?? Infinity) - scene.now();
      return Math.min(seconds(least, most, scene.random), Math.max(left / 8, 50));
    };
    yield* carryOut({ scene, friend, view, pause }, move);
  }
}

async function* carryOut(player: Player, move: Move): Script {
  const { scene, friend, view } = player;
  const { dm } = friend.person;
  switch (move.type) {
    case 'team':
      yield* pick(player, () => scene.group.messages.findLast(isPicker), move.team);
      yield player.pause(1, 2);
      remark(scene, friend, { topic: 'propose' });
      return;
    case 'vote':
      yield* vote(player, move.vote === 'ja');
      return;
    case 'action': {
      const label = move.choice === 'gola' ? LABELS.snitch : LABELS.secure;
      yield* tap(player, yield* find(player, () => dm.messages.findLast(isSecretAction)), label);
      remark(scene, friend, { topic: 'onJob' });
      return;
    }
    case 'guess':
      yield* pick(player, () => dm.messages.findLast(isLastChance), move.picks);
      return;
    default: {
      const label = labelOf(view, move.target);
      const asked = friend.person.tell(SIDE_COMMANDS[move.type]);
      const isReply = (m: ChatMessage): boolean => m.order > asked.order && !!findButton(m, label);
      yield* tap(player, yield* find(player, () => dm.messages.findLast(isReply)), label);
    }
  }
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
  for (const seat of seats) yield* tap(player, picker, labelOf(player.view, seat));
  yield* tap(player, picker, LABELS.confirm);
}

async function* tap(player: Player, message: ChatMessage | undefined, label: Label): Script {
  yield player.pause(0.5, 1.2);
  if (message && findButton(message, label)) await player.friend.person.tap(message, label);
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
