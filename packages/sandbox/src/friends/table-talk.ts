import type { ChatMessage } from '@golare/fake-telegram';
import { drawIfAny, type PublicRound, type SeatView, sideOf } from '@golare/game';
import type { Script } from './agenda.ts';
import { claimRole } from './bluffs.ts';
import type { Friend } from './cast.ts';
import {
  type FriendContext,
  friendIn,
  type LineRequest,
  labelOf,
  say,
  talkers,
} from './friend-context.ts';
import { discussSuspects } from './last-chance.ts';
import { seconds } from './seconds.ts';
import { allSeats, suspectAmong } from './suspicion.ts';

const LONGEST_HOLD_SECONDS = 30;

/** Has the friends chat while a phase lasts. */
export async function* talkDuring(context: FriendContext, view: SeatView): Script {
  const { step } = view.phase;
  yield seconds(3, 5, context.random);
  if (step === 'nomination' && view.capo !== null) {
    const capo = friendIn(context, view, view.capo);
    if (view.attempt > 1) yield* speakInTurn(context, { topic: 'rejected' }, 1, capo);
    else yield* speakInTurn(context, { topic: 'pitch', name: labelOf(view, view.capo) }, 2, capo);
  } else if (step === 'actions' || step === 'reveal') {
    const about = drawIfAny(allSeats(view), context.random) ?? view.seat;
    const musing: LineRequest = { topic: 'muse', name: labelOf(view, about) };
    yield* speakInTurn(context, musing, 2, friendIn(context, view, about));
  } else if (step === 'last_chance') {
    yield* discussSuspects(context, view);
  }
}

/** Hurries the human once, if a public step is still waiting for them. */
export async function* hurry(context: FriendContext, phaseKey: string): Script {
  yield seconds(25, 35, context.random);
  const view = context.human && (await context.viewOf(context.human.id));
  if (view?.phaseKey !== phaseKey || !view.awaited.includes(view.seat)) return;
  yield* speakInTurn(context, { topic: 'hurry', name: labelOf(view, view.seat), must: true }, 1);
}

/** Comments on a result, once Guzman has told it in a message later than `readUpTo`. */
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
  if (round.outcome === 'success') yield* celebrate(context, round.team ?? []);
  else if (round.outcome === 'fail') yield* blame(context, round.team ?? []);
  else yield* speakInTurn(context, { topic: 'kaos' }, 3);
  if (round.number > 1) return;
  yield seconds(4, 6, context.random);
  yield* claimRole(context);
}

/** A job that went well earns someone on its team a friend's trust. */
async function* celebrate(context: FriendContext, team: readonly number[]): Script {
  yield* speakInTurn(context, { topic: 'success' }, 2);
  const friend = drawIfAny(talkers(context), context.random);
  const view = friend && (await context.viewOf(friend.person.id));
  if (!friend || view?.status !== 'running') return;
  const others = team.filter((seat) => seat !== view.seat);
  const name = labelOf(view, drawIfAny(others, context.random) ?? view.seat);
  say(context, friend, { topic: 'trust', name, must: context.memory.isFirst('trust') });
}

async function* blame(context: FriendContext, team: readonly number[]): Script {
  const first = drawIfAny(talkers(context), context.random);
  const blamed = yield* quarrel(context, first, team);
  const others = team.filter((seat) => seat !== blamed);
  yield* quarrel(context, drawIfAny(talkers(context, first), context.random), others);
}

export async function* reactToEnding(context: FriendContext, { seats, ending }: SeatView): Script {
  for (const friend of context.friends) {
    const seat = seats.findIndex(({ userId }) => userId === friend.person.id);
    const role = ending?.roles[seat];
    const side = role ? sideOf(role) : 'ligan';
    yield seconds(1, 2.5, context.random);
    say(context, friend, { topic: side === ending?.winner ? 'won' : 'lost' });
  }
}

/** One friend accuses someone among the suspects, or at the whole table. Gives the accused. */
export async function* quarrel(
  context: FriendContext,
  accuser: Friend | undefined,
  suspects: readonly number[] | null,
): AsyncGenerator<number, number | undefined> {
  const view = accuser && (await context.viewOf(accuser.person.id));
  if (!accuser || view?.status !== 'running') return undefined;
  const seat = suspectAmong(view, suspects ?? allSeats(view), context.random);
  if (seat === undefined) return undefined;
  const name = labelOf(view, seat);
  const accusation = say(context, accuser, { topic: 'accuse', name, must: true });
  yield seconds(1.5, 3, context.random);
  const accused = friendIn(context, view, seat);
  if (accused && talkers(context).includes(accused)) {
    yield* denyAccusation(context, { accused, accuser, accusation });
  }
  return seat;
}

/** The accused denies it, and a bystander may take a side: the one that they took last. */
export async function* denyAccusation(
  context: FriendContext,
  dispute: { accused: Friend; accuser?: Friend; accusation: ChatMessage | undefined },
): Script {
  const { accused, accuser, accusation } = dispute;
  say(context, accused, { topic: 'defend', replyTo: accusation, must: true });
  yield seconds(1.5, 3, context.random);
  const bystander = drawIfAny(talkers(context, accused, accuser), context.random);
  if (!bystander || !context.phase) return;
  const agrees =
    context.memory.suspects(bystander.person.id, accused.person.id) ?? context.random() < 0.5;
  say(context, bystander, { topic: agrees ? 'accuse' : 'vouch', name: accused.name });
}

/** Up to `voices` friends get the chance to speak on a topic, one after another. */
async function* speakInTurn(
  context: FriendContext,
  what: LineRequest,
  voices: number,
  except?: Friend,
): Script {
  const heard = [except];
  while (heard.length <= voices) {
    const friend = drawIfAny(talkers(context, ...heard), context.random);
    if (!friend) return;
    heard.push(friend);
    if (say(context, friend, what)) yield seconds(1, 2.5, context.random);
  }
}
