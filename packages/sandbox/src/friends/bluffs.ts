import { drawIfAny, type SeatView, sideOf, type Vote } from '@golare/game';
import type { Script } from './agenda.ts';
import type { Friend } from './cast.ts';
import { type FriendContext, friendIn, isQuiet, labelOf, say, talkers } from './friend-context.ts';
import { seconds } from './seconds.ts';

/** How often a fickle friend promises the wrong vote, after the game's first time. */
const FALSE_PROMISE_ODDS = 0.1;
/** How often a Golare reports a loyal player as one. */
const FRAMING_ODDS = 0.5;

/** Has a fickle friend promise the vote that they will not cast, and tells whether they did. */
export function promiseFalsely(context: FriendContext, friend: Friend, vote: Vote): boolean {
  if (!friend.fickle) return false;
  const isDue = context.memory.isFirst('false promise') || context.random() < FALSE_PROMISE_ODDS;
  const topic = vote === 'ja' ? 'promiseNo' : 'promiseYes';
  return isDue && say(context, friend, { topic, must: true }) !== undefined;
}

/** Someone points out a broken promise, and a friend who broke it makes an excuse. */
export async function* callOutPromise(
  context: FriendContext,
  view: SeatView,
  seat: number,
): Script {
  const breaker = friendIn(context, view, seat);
  const witness = drawIfAny(talkers(context, breaker), context.random);
  if (!witness) return;
  yield seconds(2, 3, context.random);
  const name = labelOf(view, seat);
  const replyTo = say(context, witness, { topic: 'brokeWord', name, must: true });
  yield seconds(1.5, 3, context.random);
  if (breaker) say(context, breaker, { topic: 'excuse', replyTo, must: true });
}

/**
 * Two friends say that they are Högra Hand, unless someone already has. They are drawn without
 * regard to roles: a Golare claims it to mislead, and an Äkta to draw fire from the real one.
 */
export async function* claimRole(context: FriendContext): Script {
  const first = drawIfAny(talkers(context), context.random);
  const rival = drawIfAny(talkers(context, first), context.random);
  if (!first || context.memory.claimants.size > 0) return;
  const replyTo = say(context, first, { topic: 'claim', must: true });
  yield seconds(2, 4, context.random);
  if (rival) say(context, rival, { topic: 'rivalClaim', name: first.name, replyTo, must: true });
}

/** Tells the table what a friend's Spaning said. The game's first is always told. */
export async function reportSpaning(context: FriendContext, friend: Friend): Promise<void> {
  const view = await context.viewOf(friend.person.id);
  if (!view?.investigation || isQuiet(context, friend)) return;
  const { target, saysGolare } = view.investigation;
  const namesGolare =
    view.role && sideOf(view.role) === 'aina'
      ? !view.fellowGolare.includes(target) && context.random() < FRAMING_ODDS
      : saysGolare;
  say(context, friend, {
    topic: namesGolare ? 'reportGolare' : 'reportClean',
    name: labelOf(view, target),
    must: context.memory.isFirst('report'),
  });
}
