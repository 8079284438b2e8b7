import type { ChatMessage } from '@golare/fake-telegram';
import { type PublicRound, type SeatView, sideOf } from '@golare/game';
import { hasCue } from '../languages/packs.ts';
import type { Script } from './agenda.ts';
import type { Friend } from './cast.ts';
import { oneOf, seconds } from './chance.ts';
import { type FriendContext, friendIn, labelOf, type Remark, remark, talkers } from './scene.ts';
import { allSeats, suspectAmong } from './suspicion.ts';

const LONGEST_HOLD_SECONDS = 30;

/** What is said while a phase lasts. */
export async function* talkDuring(scene: FriendContext, view: SeatView): Script {
  const { step } = view.phase;
  yield seconds(3, 5, scene.random);
  if (step === 'nomination' && view.capo !== null) {
    const capo = friendIn(scene, view, view.capo);
    if (view.attempt > 1) yield* chorus(scene, { topic: 'rejected' }, 1, capo);
    else yield* chorus(scene, { topic: 'pitch', name: labelOf(view, view.capo) }, 2, capo);
  } else if (step === 'actions' || step === 'reveal') {
    const about = oneOf(allSeats(view), scene.random) ?? view.seat;
    const musing: Remark = { topic: 'muse', name: labelOf(view, about) };
    yield* chorus(scene, musing, 2, friendIn(scene, view, about));
  }
}

/** Hurries the human once, if a public step is still waiting for them. */
export async function* hurry(scene: FriendContext, phaseKey: string): Script {
  yield seconds(25, 35, scene.random);
  const view = scene.human && (await scene.viewOf(scene.human.id));
  if (view?.phaseKey !== phaseKey || !view.awaited.includes(view.seat)) return;
  yield* chorus(scene, { topic: 'hurry', name: labelOf(view, view.seat), must: true }, 1);
}

/** A result is known before Guzman has told it, so they wait for a message later than `readUpTo`. */
export async function* reactToResult(
  scene: FriendContext,
  round: PublicRound,
  readUpTo: number,
): Script {
  const isTold = (): boolean => (scene.group.botMessages.at(-1)?.order ?? 0) > readUpTo;
  for (let waited = 0; !isTold(); waited++) {
    if (waited === LONGEST_HOLD_SECONDS) return;
    yield 1000;
  }
  yield seconds(2, 3, scene.random);
  if (round.outcome !== 'fail') {
    yield* chorus(scene, { topic: round.outcome === 'success' ? 'success' : 'kaos' }, 3);
    return;
  }
  const first = oneOf(talkers(scene), scene.random);
  const blamed = yield* quarrel(scene, first, round.team);
  const others = round.team?.filter((seat) => seat !== blamed) ?? null;
  yield* quarrel(scene, oneOf(talkers(scene, first), scene.random), others);
}

export async function* reactToEnding(scene: FriendContext, { seats, ending }: SeatView): Script {
  for (const friend of scene.friends) {
    const seat = seats.findIndex(({ userId }) => userId === friend.person.id);
    const role = ending?.roles[seat];
    const side = role ? sideOf(role) : 'ligan';
    yield seconds(1, 2.5, scene.random);
    remark(scene, friend, { topic: side === ending?.winner ? 'won' : 'lost' });
  }
}

export async function* answerHuman(scene: FriendContext, message: ChatMessage): Script {
  const { text, from, replyTo } = message;
  const words = text.toLowerCase().split(/\P{L}+/u);
  const addressed =
    scene.friends.find(({ name }) => words.includes(name.toLowerCase())) ??
    scene.friends.find(({ person }) => person.id === replyTo?.from.id);
  const speaker = addressed ?? oneOf(talkers(scene), scene.random);
  if (!speaker) return;
  yield seconds(1.5, 3.5, scene.random);
  const playing = (await scene.viewOf(speaker.person.id))?.status === 'running';
  if (playing && hasCue(text, 'askingWho')) {
    yield* quarrel(scene, speaker, null);
  } else if (addressed && hasCue(text, 'accusing')) {
    yield* standUp(scene, { accused: addressed, accusation: message });
  } else {
    const topic = !playing && hasCue(text, 'greeting') ? 'greet' : 'answer';
    remark(scene, speaker, { topic, name: from.first_name, replyTo: message, must: true });
  }
}

/** One friend accuses someone among the suspects, or at the whole table. Gives the accused. */
async function* quarrel(
  scene: FriendContext,
  accuser: Friend | undefined,
  suspects: readonly number[] | null,
): AsyncGenerator<number, number | undefined> {
  const view = accuser && (await scene.viewOf(accuser.person.id));
  if (!accuser || view?.status !== 'running') return undefined;
  const seat = suspectAmong(view, suspects ?? allSeats(view), scene.random);
  if (seat === undefined) return undefined;
  const name = labelOf(view, seat);
  const accusation = remark(scene, accuser, { topic: 'accuse', name, must: true });
  yield seconds(1.5, 3, scene.random);
  const accused = friendIn(scene, view, seat);
  if (accused && talkers(scene).includes(accused)) {
    yield* standUp(scene, { accused, accuser, accusation });
  }
  return seat;
}

/** The accused denies it, and a bystander may take a side. */
async function* standUp(
  scene: FriendContext,
  dispute: { accused: Friend; accuser?: Friend; accusation: ChatMessage | undefined },
): Script {
  const { accused, accuser, accusation } = dispute;
  remark(scene, accused, { topic: 'defend', replyTo: accusation, must: true });
  yield seconds(1.5, 3, scene.random);
  const bystander = oneOf(talkers(scene, accused, accuser), scene.random);
  const topic = scene.random() < 0.5 ? 'vouch' : 'accuse';
  if (bystander && scene.phase) remark(scene, bystander, { topic, name: accused.name });
}

/** Up to `voices` friends get the chance to speak on a topic, one after another. */
async function* chorus(
  scene: FriendContext,
  what: Remark,
  voices: number,
  except?: Friend,
): Script {
  const heard = [except];
  while (heard.length <= voices) {
    const friend = oneOf(talkers(scene, ...heard), scene.random);
    if (!friend) return;
    heard.push(friend);
    if (remark(scene, friend, what)) yield seconds(1, 2.5, scene.random);
  }
}
