import type { ChatMessage, Group, Person } from '@golare/fake-telegram';
import type { Language, OptionalRole, Random, SeatView } from '@golare/game';
import type { Script } from './agenda.ts';
import type { Friend } from './cast.ts';
import type { LineTopic, Phrasebook } from './phrasebook.ts';
import type { TableMemory } from './table-memory.ts';

/** What someone's seat sees of the group's latest game, or null if they have no seat in it. */
export type ViewOf = (userId: number) => Promise<SeatView | null>;

/** What the friends' scripts have to work with. */
export interface FriendContext {
  readonly group: Group;
  readonly friends: readonly Friend[];
  readonly human: Person | undefined;
  readonly viewOf: ViewOf;
  readonly now: () => number;
  readonly random: Random;
  readonly phrasebook: Phrasebook;
  /** The roles that a friend who hosts switches on. */
  readonly optionalRoles?: readonly OptionalRole[];
  /** Each lobby gets a new one. */
  memory: TableMemory;
  /** The game's language, round and phase, when the friends last looked. */
  language: Language;
  round: number;
  /** Null unless a game is running. Every phase, and every return from a pause, gets a new one. */
  phase: symbol | null;
  /** The key of the last phase in which one of them asked for a Spaning. */
  spaningPhaseKey?: string;
}

export interface LineRequest {
  readonly topic: LineTopic;
  /** Who it is to or about. */
  readonly name?: string;
  readonly replyTo?: ChatMessage;
  /** The friend says it whatever their mood, and repeats a line if no new one is left. */
  readonly must?: boolean;
}

/** Picks a friend's words on a topic, in the game's language. */
export function lineFor(
  { language, phrasebook }: FriendContext,
  { temperament }: Friend,
  { topic, name = '', must = false }: LineRequest,
): string | undefined {
  return phrasebook.line({ language, temperament, topic, name, must });
}

/** Says something in the group, if the friend feels like it and has fresh words for it. */
export function say(
  context: FriendContext,
  friend: Friend,
  what: LineRequest,
): ChatMessage | undefined {
  const { replyTo, must } = what;
  if (!must && (isQuiet(context, friend) || context.random() >= friend.talkative)) return undefined;
  const line = lineFor(context, friend, what);
  return line === undefined ? undefined : friend.person.say(context.group, line, { replyTo });
}

/** Drops what is left of a script once the game has moved on, or has been paused. */
export function duringPhase(context: FriendContext, script: Script): Script {
  const { phase } = context;
  return (async function* () {
    while (context.phase === phase) {
      const pause = await script.next();
      if (pause.done) return;
      yield pause.value;
    }
  })();
}

export function isQuiet(context: FriendContext, friend: Friend): boolean {
  return context.round >= (friend.quietFrom ?? Infinity);
}

/** The friends who are still talking, apart from these. */
export function talkers(context: FriendContext, ...except: (Friend | undefined)[]): Friend[] {
  return context.friends.filter((friend) => !isQuiet(context, friend) && !except.includes(friend));
}

export function friendIn(context: FriendContext, view: SeatView, seat: number): Friend | undefined {
  return context.friends.find(({ person }) => person.id === view.seats[seat]?.userId);
}

export function labelOf(view: SeatView, seat: number): string {
  return view.seats[seat]?.label ?? '';
}
