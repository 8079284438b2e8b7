import type { ChatMessage } from '@golare/fake-telegram';
import { findButton, LABELS, type Label, SIDE_COMMANDS } from '@golare/fake-telegram';
import type { SeatView } from '@golare/game';
import type { Script } from './agenda.ts';
import type { Friend } from './cast.ts';
import { type FriendContext, labelOf } from './friend-context.ts';
import { seconds } from './seconds.ts';

export interface MoveContext {
  readonly context: FriendContext;
  readonly friend: Friend;
  readonly view: SeatView;
  /** Pauses about this many seconds, or less when the deadline is near. */
  readonly pause: (least: number, most: number) => number;
}

const MOST_LOOKS = 60;

export function moverOf(context: FriendContext, friend: Friend, view: SeatView): MoveContext {
  const pause = (least: number, most: number): number => {
    const left = (view.phase.deadline ?? Infinity) - context.now();
    return Math.min(seconds(least, most, context.random), Math.max(left / 8, 50));
  };
  return { context, friend, view, pause };
}

/** Sends a side action's command, and taps a choice on the reply. */
export async function* sideAction(
  mover: MoveContext,
  kind: 'watch' | 'investigate' | 'relay',
  label: Label,
): AsyncGenerator<number, boolean> {
  const { friend, view } = mover;
  const asked = friend.person.tell(SIDE_COMMANDS[view.language][kind]);
  const reply = yield* find(mover, () =>
    friend.person.dm.botMessages.find(({ order }) => order > asked.order),
  );
  return yield* tap(mover, reply, label);
}

export async function* pick(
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
export async function* tap(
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
export async function* find(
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
