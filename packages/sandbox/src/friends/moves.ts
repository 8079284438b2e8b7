import { LABELS } from '@golare/fake-telegram';
import { chooseMove, drawIfAny, type Move, type SeatView, type Vote } from '@golare/game';
import { isBallot, isLastChance, isPicker, isSecretAction } from '../player/recognize-message.ts';
import type { Script } from './agenda.ts';
import { promiseFalsely, reportSpaning } from './bluffs.ts';
import type { Friend } from './cast.ts';
import { type FriendContext, labelOf, lineFor, say } from './friend-context.ts';
import { agreedGuess } from './last-chance.ts';
import { tapReady } from './ready.ts';
import { allSeats, suspectAmong } from './suspicion.ts';
import { find, type MoveContext, moverOf, pick, sideAction, tap } from './tapping.ts';

/** A friend makes at most two side actions and the move that the phase asks for. */
const MOST_MOVES = 3;
const NOTE_ODDS = 0.2;

/** Plays one friend's part in one phase: the stand-ins' policy, carried out on real buttons. */
export async function* playPhase(context: FriendContext, friend: Friend, phaseKey: string): Script {
  for (let made = 0; made < MOST_MOVES; made++) {
    const view = await context.viewOf(friend.person.id);
    if (view?.phaseKey !== phaseKey) return;
    const move = chooseMove(
      context.spaningPhaseKey === phaseKey ? withoutSpaning(view) : view,
      context.random,
    );
    if (!move) break;
    if (move.type === 'investigate') context.spaningPhaseKey = phaseKey;
    yield* carryOut(moverOf(context, friend, view), move);
  }
  yield* tapReady(context, friend);
}

/** Takes Spaning out of a view. The group is told of each one, so friends ask for one a phase at most. */
function withoutSpaning(view: SeatView): SeatView {
  const investigate = { left: 0, refusal: 'investigation_spent' as const, targets: [] };
  return { ...view, sideActions: { ...view.sideActions, investigate } };
}

async function* carryOut(mover: MoveContext, move: Move): Script {
  const { context, friend, view } = mover;
  const { dm } = friend.person;
  switch (move.type) {
    case 'team':
      yield* pick(mover, () => context.group.messages.findLast(isPicker), move.team);
      say(context, friend, { topic: 'propose' });
      return;
    case 'vote':
      yield* vote(mover, move.vote);
      return;
    case 'action': {
      const label = move.choice === 'gola' ? LABELS.snitch : LABELS.secure;
      yield* tap(mover, yield* find(mover, () => dm.messages.findLast(isSecretAction)), label);
      say(context, friend, { topic: 'onJob' });
      if (context.random() < NOTE_ODDS) yield* passNote(mover);
      return;
    }
    case 'guess': {
      const picks = yield* agreedGuess(mover, move.picks);
      yield* pick(mover, () => dm.messages.findLast(isLastChance), picks);
      return;
    }
    case 'investigate':
      yield* sideAction(mover, move.type, labelOf(view, move.target));
      yield mover.pause(2, 3);
      await reportSpaning(context, friend);
      return;
    default:
      yield* sideAction(mover, move.type, labelOf(view, move.target));
  }
}

/** Sends an anonymous note about someone, to the human if there is one. */
async function* passNote(mover: MoveContext): Script {
  const { context, friend, view } = mover;
  const others = view.seats.filter(({ seat, standIn }) => seat !== view.seat && !standIn);
  const to =
    others.find(({ userId }) => userId === context.human?.id) ?? drawIfAny(others, context.random);
  const candidates = allSeats(view).filter((seat) => seat !== to?.seat);
  const about = suspectAmong(view, candidates, context.random);
  if (!to || about === undefined || view.sideActions.relay.refusal !== null) return;
  const note = lineFor(context, friend, { topic: 'note', name: labelOf(view, about) });
  if (note && (yield* sideAction(mover, 'relay', to.label))) friend.person.tell(note);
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
  if (choice === 'nej') say(context, friend, { topic: 'object', name: labelOf(view, suspect) });
  else if (context.random() < 0.5) say(context, friend, { topic: 'support' });
}
