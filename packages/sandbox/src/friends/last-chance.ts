import { LABELS } from '@golare/fake-telegram';
import { chooseMove, drawIfAny, type Random, type SeatView, shuffled, sideOf } from '@golare/game';
import { PACKS } from '../languages/packs.ts';
import type { Script } from './agenda.ts';
import { type FriendContext, friendIn, labelOf, lineFor, say, talkers } from './friend-context.ts';
import type { GroupLine } from './listener.ts';
import { type MoveContext, moverOf, sideAction } from './tapping.ts';

const MOST_SPEAKERS = 4;
/** The human's names outweigh two friends', and give way to three. */
const HUMAN_WEIGHT = 2.5;
const LONGEST_WAIT_MS = 60_000;
const LOOK_EVERY_MS = 500;

/** The friends say who they think the Golare are, ask the human, and agree on what to mark. */
export async function* discussSuspects(context: FriendContext, view: SeatView): Script {
  const { suspectTally } = context.memory;
  const speakers = shuffled(talkers(context), context.random).slice(0, MOST_SPEAKERS);
  const [chair] = speakers;
  if (suspectTally.agreed) return;
  if (!chair || !mayLoyalGuess(view)) {
    if (chair) say(context, chair, { topic: 'hush', must: true });
    suspectTally.agreed = [];
    return;
  }

  const { pause } = moverOf(context, chair, view);
  for (const friend of speakers) {
    const own = await context.viewOf(friend.person.id);
    if (!own || suspectTally.theoryOf(own.seat)) continue;
    const seats = theoryOf(own, context.random);
    suspectTally.hear(own.seat, seats);
    say(context, friend, { topic: 'theory', name: listOf(view, seats), must: true });
    yield pause(2, 3.5);
  }
  yield* askHuman(moverOf(context, chair, view));
  yield pause(4, 6);
  suspectTally.agreed = suspectTally.ranking();
  const marked = suspectTally.agreed.slice(0, view.golareCount);
  const unnamed = speakers.filter((friend) =>
    marked.every((seat) => friendIn(context, view, seat) !== friend),
  );
  const announcer = drawIfAny(unnamed, context.random) ?? chair;
  say(context, announcer, { topic: 'agreed', name: listOf(view, marked), must: true });
}

/** Takes the names in a line of the human's as their theory, and tells whether there were any. */
export async function hearTheory(context: FriendContext, line: GroupLine): Promise<boolean> {
  const { suspectTally } = context.memory;
  const view = await context.viewOf(line.message.from.id);
  if (!view || !mayLoyalGuess(view) || suspectTally.agreed) return false;
  const { mentions, statements } = line.reading;
  const cleared = statements.filter(({ kind, value }) => kind === 'vouches' || value === 'clean');
  const named = mentions
    .filter(({ id }) => cleared.every(({ about }) => about !== id))
    .map(({ id }) => view.seats.findIndex(({ userId }) => String(userId) === id))
    .filter((seat) => seat >= 0 && seat !== view.seat);
  if (named.length === 0) return false;
  // The names may come a line at a time, and the latest count.
  const seats = [...new Set([...named, ...(suspectTally.theoryOf(view.seat) ?? [])])];
  suspectTally.hear(view.seat, seats.slice(0, view.golareCount), HUMAN_WEIGHT);
  return true;
}

/** Waits for the table to agree, and gives what a friend then marks. `own` is their own best guess. */
export async function* agreedGuess(
  mover: MoveContext,
  own: readonly number[],
): AsyncGenerator<number, number[]> {
  const { context, view } = mover;
  const { suspectTally } = context.memory;
  const isGolare = view.role !== null && sideOf(view.role) === 'aina';
  const opened = context.now();
  if (isGolare) yield* proposeToPartners(mover, own);
  while (!suspectTally.agreed) yield LOOK_EVERY_MS;
  // The earliest answer breaks a tie, so the human gets time to be first.
  if (context.human) yield mover.pause(8, 12);

  const advised = isGolare ? namedByPartners(mover, opened) : suspectTally.agreed;
  const picks = [...new Set([...advised, ...own])].filter((seat) => seat !== view.seat);
  return picks.slice(0, own.length);
}

function mayLoyalGuess({ phase }: SeatView): boolean {
  return phase.step === 'last_chance' && (phase.showdown !== null || phase.side === 'ligan');
}

/** Whom a friend names out loud. Högra Hand uses the tip-off, and a Golare reasons as if loyal. */
function theoryOf(view: SeatView, random: Random): number[] {
  const move = chooseMove({ ...view, role: 'akta', owes: 'guess' }, random);
  return move?.type === 'guess' ? move.picks : [];
}

/** Waits until the human has named somebody, answered or passed, for a third of the step at most. */
async function* askHuman({ context, friend, view }: MoveContext): Script {
  const left = (view.phase.deadline ?? Infinity) - context.now();
  const until = context.now() + Math.min(LONGEST_WAIT_MS, left / 3);
  for (let looks = 0; context.human && context.now() < until; looks++) {
    const human = await context.viewOf(context.human.id);
    if (!human?.owes || human.readiness?.ready.includes(human.seat)) return;
    if (context.memory.suspectTally.theoryOf(human.seat)) return;
    const name = labelOf(view, human.seat);
    if (looks === 0) say(context, friend, { topic: 'askTheory', name, must: true });
    yield LOOK_EVERY_MS;
  }
}

/** The first Golare to get here tells the others who they think Högra Hand is. */
async function* proposeToPartners(mover: MoveContext, [suspect]: readonly number[]): Script {
  const { context, friend, view } = mover;
  const mayWrite = view.fellowGolare.length > 0 && view.sideActions.relay.refusal === null;
  if (suspect === undefined || !mayWrite || !context.memory.isFirst('hunt')) return;
  const note = lineFor(context, friend, {
    topic: 'hunt',
    name: labelOf(view, suspect),
    must: true,
  });
  if (note && (yield* sideAction(mover, 'relay', LABELS.partners))) friend.person.tell(note);
}

/** The strangers that a partner's latest note names, if it came after `since`. */
function namedByPartners({ friend, view }: MoveContext, since: number): number[] {
  const { partnerNote } = PACKS[view.language];
  const note = friend.person.dm.botMessages.findLast(
    ({ at, text }) => at >= since && partnerNote.test(text),
  );
  const words = note?.text.toLowerCase().split(/\P{L}+/u) ?? [];
  return view.seats
    .filter(({ seat }) => !view.fellowGolare.includes(seat))
    .flatMap(({ seat, label }) => (words.includes(label.toLowerCase()) ? seat : []));
}

function listOf(view: SeatView, seats: readonly number[]): string {
  return new Intl.ListFormat(view.language).format(seats.map((seat) => labelOf(view, seat)));
}
