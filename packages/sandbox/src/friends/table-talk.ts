import type { ChatMessage } from '@golare/fake-telegram';
import { type PublicRound, type SeatView, sideOf } from '@golare/game';
import { hasCue } from '../languages/packs.ts';
import type { Script } from './agenda.ts';
import type { Friend } from './cast.ts';
import { oneOf, seconds } from './chance.ts';
import {
  type FriendContext,
  friendIn,
  labelOf,
  type Remark,
  remark,
  talkers,
} from './friend-context.ts';
import { allSeats, suspectAmong } from './suspicion.ts';

const LONGEST_HOLD_SECONDS = 30;

/** What is said while a phase lasts. */
export async function* talkDuring(context: FriendContext, view: SeatView): Script {
  const { step } = view.phase;
  yield seconds(3, 5, context.random);
  if (step === 'nomination' && view.capo !== null) {
    const capo = friendIn(context, view, view.capo);
    if (view.attempt > 1) yield* chorus(context, { topic: 'rejected' }, 1, capo);
    else yield* chorus(context, { topic: 'pitch', name: labelOf(view, view.capo) }, 2, capo);
  } else if (step === 'actions' || step === 'reveal') {
    const about = oneOf(allSeats(view), context.random) ?? view.seat;
    const musing: Remark = { topic: 'muse', name: labelOf(view, about) };
    yield* chorus(context, musing, 2, friendIn(context, view, about));
  }
}

/** Hurries the human once, if a public step is still waiting for them. */
export async function* hurry(context: FriendContext, phaseKey: string): Script {
  yield seconds(25, 35, context.random);
  const view = context.human && (await context.viewOf(context.human.id));
  if (view?.phaseKey !== phaseKey || !view.awaited.includes(view.seat)) return;
  yield* chorus(context, { topic: 'hurry', name: labelOf(view, view.seat), must: true }, 1);
}

/** A result is known before Guzman has told it, so they wait for a message later than `readUpTo`. */
export async function* reactToResult(
  context: FriendContext,
  round: PublicRound,
  readUpTo: number,
): Script {
  const isTold = (): boolean => (context.group.botMessages.at(-1)?.order ?? 0) > readUpTo;
  for (let waited = 0; !isTold(); waited++) {
    if (waited === LONGEST_HOLD_SECONDS) return;
    yield 1000;
  }
  yield seconds(2, 3, context.random);
  if (round.outcome !== 'fail') {
    yield* chorus(context, { topic: round.outcome === 'success' ? 'success' : 'kaos' }, 3);
    return;
  }
  const first = oneOf(talkers(context), context.random);
  const blamed = yield* quarrel(context, first, round.team);
  const others = round.team?.filter((seat) => seat !== blamed) ?? null;
  yield* quarrel(context, oneOf(talkers(context, first), context.random), others);
}

export async function* reactToEnding(context: FriendContext, { seats, ending }: SeatView): Script {
  for (const friend of context.friends) {
    const seat = seats.findIndex(({ userId }) => userId === friend.person.id);
    const role = ending?.roles[seat];
    const side = role ? sideOf(role) : 'ligan';
    yield seconds(1, 2.5, context.random);
    remark(context, friend, { topic: side === ending?.winner ? 'won' : 'lost' });
  }
}

export async function* answerHuman(context: FriendContext, message: ChatMessage): Script {
  const { text, from, replyTo } = message;
  const words = text.toLowerCase().split(/\P{L}+/u);
  const addressed =
    context.friends.find(({ name }) => words.includes(name.toLowerCase())) ??
    context.friends.find(({ person }) => person.id === replyTo?.from.id);
  const speaker = addressed ?? oneOf(talkers(context), context.random);
  if (!speaker) return;
  yield seconds(1.5, 3.5, context.random);
  const playing = (await context.viewOf(speaker.person.id))?.status === 'running';
  if (playing && hasCue(text, 'askingWho')) {
    yield* quarrel(context, speaker, null);
  } else if (addressed && hasCue(text, 'accusing')) {
    yield* standUp(context, { accused: addressed, accusation: message });
  } else {
    const topic = !playing && hasCue(text, 'greeting') ? 'greet' : 'answer';
    remark(context, speaker, { topic, name: from.first_name, replyTo: message, must: true });
  }
}

/** One friend accuses someone among the suspects, or at the whole table. Gives the accused. */
async function* quarrel(
  context: FriendContext,
  accuser: Friend | undefined,
  suspects: readonly number[] | null,
): AsyncGenerator<number, number | undefined> {
  const view = accuser && (await context.viewOf(accuser.person.id));
  if (!accuser || view?.status !== 'running') return undefined;
  const seat = suspectAmong(view, suspects ?? allSeats(view), context.random);
  if (seat === undefined) return undefined;
  const name = labelOf(view, seat);
  const accusation = remark(context, accuser, { topic: 'accuse', name, must: true });
  yield seconds(1.5, 3, context.random);
  const accused = friendIn(context, view, seat);
  if (accused && talkers(context).includes(accused)) {
    yield* standUp(context, { accused, accuser, accusation });
  }
  return seat;
}

/** The accused denies it, and a bystander may take a side. */
async function* standUp(
  context: FriendContext,
  dispute: { accused: Friend; accuser?: Friend; accusation: ChatMessage | undefined },
): Script {
  const { accused, accuser, accusation } = dispute;
  remark(context, accused, { topic: 'defend', replyTo: accusation, must: true });
  yield seconds(1.5, 3, context.random);
  const bystander = oneOf(talkers(context, accused, accuser), context.random);
  const topic = context.random() < 0.5 ? 'vouch' : 'accuse';
  if (bystander && context.phase) remark(context, bystander, { topic, name: accused.name });
}

/** Up to `voices` friends get the chance to speak on a topic, one after another. */
async function* chorus(
  context: FriendContext,
  what: Remark,
  voices: number,
  except?: Friend,
): Script {
  const heard = [except];
  while (heard.length <= voices) {
    const friend = oneOf(talkers(context, ...heard), context.random);
    if (!friend) return;
    heard.push(friend);
    if (remark(context, friend, what)) yield seconds(1, 2.5, context.random);
  }
}
