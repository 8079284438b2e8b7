import type { Group, Person } from '@golare/fake-telegram';
import { LABELS } from '@golare/fake-telegram';
import type { Language, OptionalRole, Random, SeatView } from '@golare/game';
import { PACKS } from '../languages/packs.ts';
import { Agenda } from './agenda.ts';
import { callOutPromise } from './bluffs.ts';
import type { Friend } from './cast.ts';
import { duringPhase, type FriendContext, friendIn, type ViewOf } from './friend-context.ts';
import { Listener } from './listener.ts';
import { consent, join, start } from './lobby.ts';
import { playPhase } from './moves.ts';
import { Phrasebook } from './phrasebook.ts';
import { answerFriend, answerHuman } from './responses.ts';
import { TableMemory } from './table-memory.ts';
import { hurry, reactToEnding, reactToResult, talkDuring } from './table-talk.ts';

export interface FriendsOptions {
  readonly group: Group;
  readonly friends: readonly Friend[];
  /** The game waits for them to take a seat. */
  readonly human?: Person;
  readonly viewOf: ViewOf;
  readonly clock: { now(): number };
  readonly random: Random;
  readonly language: Language;
  readonly optionalRoles?: readonly OptionalRole[];
}

const JOIN_GAP_MS = 600;

/** Simulated friends. They open one lobby, join any that appears, chat and play. */
export class Friends {
  readonly #context: FriendContext;
  readonly #agenda: Agenda;
  readonly #noticed = new Set<string>();
  readonly #listener: Listener;
  /** The game, when it was last looked at. */
  #view: SeatView | null = null;
  /** The group's newest message when the game was last looked at. */
  #readUpTo = 0;
  /** They were started in a group that had messages, and have not yet looked at its game. */
  #isCatchingUp: boolean;

  constructor({ clock, human, ...options }: FriendsOptions) {
    const now = (): number => clock.now();
    const phrasebook = new Phrasebook(options.random);
    const memory = new TableMemory();
    this.#context = { ...options, human, now, phrasebook, memory, round: 0, phase: null };
    const people = options.friends.map(({ person }) => person).concat(human ?? []);
    this.#listener = new Listener(options.group, people);
    this.#agenda = new Agenda(now);
    this.#isCatchingUp = options.group.botMessages.length > 0;
    if (this.#isCatchingUp) {
      this.#noticed.add('opening');
      this.#listener.newLines(options.language);
    }
  }

  /** Looks at the chats and the game, does one thing that is due, and tells whether it did. */
  async act(): Promise<boolean> {
    const { group, friends, language } = this.#context;
    if (this.#isNew('opening')) {
      friends[0]?.person.say(group, PACKS[language].openingCommand);
      return true;
    }
    this.#noticeButtons();
    this.#noticeLines();
    await this.#noticeGame();
    this.#isCatchingUp = false;
    return this.#agenda.step();
  }

  /** When they next want to act, as of the last `act`. Null while they wait for someone else. */
  nextAt(): number | null {
    return this.#agenda.nextAt;
  }

  #noticeButtons(): void {
    const context = this.#context;
    const lobby = context.group.withButton(LABELS.join);
    if (lobby && this.#isNew(`lobby ${lobby.order}`)) {
      context.round = 0;
      context.phrasebook.startOver();
      context.memory = new TableMemory();
      for (const [place, friend] of context.friends.entries()) {
        this.#agenda.add(join(context, friend, lobby), (place + 1) * JOIN_GAP_MS);
      }
    }
    for (const friend of context.friends) {
      const question = friend.person.dm.withButton(LABELS.listen);
      if (question && this.#isNew(`consent ${question.order}`)) {
        this.#agenda.add(consent(context, friend, question));
      }
    }
  }

  #noticeLines(): void {
    const context = this.#context;
    for (const line of this.#listener.newLines(context.language)) {
      if (this.#view) context.memory.note(line, this.#view);
      const answer = line.message.from.id === context.human?.id ? answerHuman : answerFriend;
      this.#agenda.add(answer(context, line));
    }
  }

  /** Looks at the game. Any seat's view will do, since only its public part is read. */
  async #noticeGame(): Promise<void> {
    const context = this.#context;
    const newest = context.group.messages.at(-1)?.order ?? 0;
    const view = await context.viewOf(context.friends[0]?.person.id ?? 0);
    this.#view = view;
    if (!view) return;
    if (view.status !== 'running') context.phase = null;
    context.language = view.language;
    context.round = view.status === 'ended' ? 0 : view.round;
    if (view.status === 'lobby') this.#noticeLobby(view);
    else if (view.status === 'running') this.#noticePlay(view);
    else if (view.status === 'paused') this.#noticed.delete(`${view.id} ${view.phaseKey}`);
    else this.#noticeEnding(view);
    this.#readUpTo = newest;
  }

  #noticeLobby(view: SeatView): void {
    const context = this.#context;
    const seated = view.seats.map(({ userId }) => userId);
    const ready = context.human
      ? seated.includes(context.human.id) && this.#agenda.nextAt === null
      : seated.length === context.friends.length;
    if (ready && view.host !== null && this.#isNew(`${view.id} start ${seated}`)) {
      this.#agenda.add(start(context, friendIn(context, view, view.host)));
    }
  }

  #noticePlay(view: SeatView): void {
    const context = this.#context;
    for (const round of view.rounds) {
      for (const { number } of round.attempts) {
        if (!this.#isNews(`${view.id} ballot ${round.number} ${number}`)) continue;
        const [breaker] = context.memory.promiseBreakers(view, round.number, number);
        if (breaker !== undefined) this.#agenda.add(callOutPromise(context, view, breaker));
      }
      if (round.outcome && this.#isNews(`${view.id} result ${round.number}`)) {
        this.#agenda.add(reactToResult(context, round, this.#readUpTo));
      }
    }
    if (!this.#isNew(`${view.id} ${view.phaseKey}`)) return;
    context.phase = Symbol(view.phaseKey);
    for (const friend of context.friends) {
      this.#agenda.add(duringPhase(context, playPhase(context, friend, view.phaseKey)));
    }
    this.#agenda.add(duringPhase(context, talkDuring(context, view)));
    if (context.human && view.awaited.length > 0) this.#agenda.add(hurry(context, view.phaseKey));
  }

  /** Has the friends react to the ending, but not before Guzman has told the group. */
  #noticeEnding(view: SeatView): void {
    const { winner, at = 0 } = view.ending ?? {};
    const label = winner === 'aina' ? LABELS.ainaWins : LABELS.liganWins;
    const told = this.#context.group.botMessages.some((m) => m.at >= at && label.test(m.text));
    if (winner && told && this.#isNew(`${view.id} ending`)) {
      this.#agenda.add(reactToEnding(this.#context, view));
    }
  }

  /** Tells whether something is new, and did not happen before the friends were started. */
  #isNews(key: string): boolean {
    return this.#isNew(key) && !this.#isCatchingUp;
  }

  #isNew(key: string): boolean {
    return !this.#noticed.has(key) && Boolean(this.#noticed.add(key));
  }
}
