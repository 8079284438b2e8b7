import { sceneOf } from '@golare/analysis-worker';
import {
  type ApiCall,
  type CallbackAnswer,
  type ChatMessage,
  type Conversation,
  type Group,
  type GroupOptions,
  LABELS,
  type Label,
  type Person,
  type PersonOptions,
} from '@golare/fake-telegram';
import type { Vote } from '@golare/game';
import { type Choices, isBallot, isPicker, Table } from '@golare/sandbox';
import type { StoredGame } from '@golare/store';
import type { Scene } from '@golare/voice';
import { afterAll, afterEach, beforeAll, jest } from '@jest/globals';
import { type Rig, type RigOptions, startRig } from './rig.fixture.ts';

const HOUR_MS = 3_600_000;
/** Generous, for a machine that is busy with other things. */
const WHOLE_GAME_MS = 180_000;

type MessageOptions = Parameters<Person['say']>[2];

export interface PartyOptions extends Partial<Choices> {
  readonly names?: readonly string[];
  /** People who exist already, in place of `names`. */
  readonly people?: readonly Person[];
  readonly group?: Partial<GroupOptions>;
  readonly standIns?: number;
}

/** One rig for the tests of a file. The games that a test leaves behind have their clocks stopped. */
export function useRig(options: () => RigOptions | Promise<RigOptions> = () => ({})): () => Rig {
  let rig: Rig;
  jest.setTimeout(WHOLE_GAME_MS);
  beforeAll(async () => {
    rig = await startRig(await options());
  });
  afterEach(async () => {
    await rig.settle();
    await rig.sql("update games set next_deadline = null where status <> 'ended'");
  });
  afterAll(() => rig.close());
  return () => rig;
}

/** What a reader sees, without the invisible marks around names. */
export function textOf(message: ChatMessage | undefined): string {
  return (message?.text ?? '').replace(/[\u2068\u2069]/g, '');
}

function found<T>(thing: T | null | undefined, what: string): T {
  if (thing === null || thing === undefined) throw new Error(`There is no ${what}`);
  return thing;
}

/** Friends in a group of their own. Each thing that they do waits until the bot has answered. */
export class Party {
  readonly people: Person[];
  readonly group: Group;
  readonly table: Table;
  readonly #rig: Rig;

  constructor(rig: Rig, options: PartyOptions = {}) {
    const { names = ['Sara', 'Ali', 'Kim', 'Nour'], people, group, ...choices } = options;
    const { api } = rig;
    this.#rig = rig;
    this.people = [...(people ?? names.map((name) => api.person(name)))];
    this.group = api.group({ members: this.people, title: 'Friday', type: 'supergroup', ...group });
    this.table = new Table({ api, group: this.group, people: this.people, ...choices });
  }

  /** A snabb game at its first picker. */
  static async started(rig: Rig, options?: PartyOptions): Promise<Party> {
    const party = new Party(rig, options);
    await party.start();
    return party;
  }

  /** The group's owner, and the host. */
  get sara(): Person {
    return found(this.people[0], 'first person');
  }

  get ali(): Person {
    return found(this.people[1], 'second person');
  }

  get lobby(): ChatMessage {
    return found(this.group.withButton(LABELS.join), 'lobby');
  }

  get picker(): ChatMessage {
    return found(this.group.messages.findLast(isPicker), 'picker');
  }

  get ballot(): ChatMessage {
    return found(this.group.messages.findLast(isBallot), 'ballot');
  }

  get capo(): Person {
    const isCapo = ({ name }: Person): boolean => textOf(this.picker).includes(`Capo: ${name}\n`);
    return found(this.people.find(isCapo), 'Capo');
  }

  /** What the bot has posted in the group and in each person's DM. */
  get botMessages(): ChatMessage[] {
    const chats = [this.group, ...this.people.map(({ dm }) => dm)];
    return chats.flatMap((chat) => chat.botMessages);
  }

  get calls(): ApiCall[] {
    return this.#own(this.#rig.api.calls);
  }

  get refusals(): ApiCall[] {
    return this.#own(this.#rig.api.refusals);
  }

  async game(): Promise<StoredGame> {
    return found(await this.#rig.store.games.liveInChat(this.group.id), 'live game');
  }

  /** The votes that have been cast on the open ballot. */
  async votes(): Promise<Vote[]> {
    const { phase } = (await this.game()).state;
    return found(phase.step === 'vote' ? phase : null, 'open ballot').votes.flatMap(
      (vote) => vote ?? [],
    );
  }

  /** What Guzman knows of the game, once all that was said has been read. */
  async scene(): Promise<Scene> {
    const { settle, store, clock } = this.#rig;
    await settle();
    const stored = await store.analysis.loadScene((await this.game()).id);
    return sceneOf(found(stored, 'scene'), clock.now());
  }

  heard(words: RegExp): boolean {
    return this.group.botMessages.some((message) => words.test(textOf(message)));
  }

  newMember(name: string, options?: PersonOptions): Person {
    const person = this.#rig.api.person(name, options);
    this.group.add(person);
    return person;
  }

  /** A new member takes the seat that is on offer, and lets the bot listen. */
  async takeOfferedSeat(name: string): Promise<Person> {
    const person = this.newMember(name);
    const offer = await this.group.waitForButton('Ta platsen');
    const { url = '' } = await this.tap(person, offer, 'Ta platsen');
    await this.news(person.dm, () => person.follow(url));
    await this.tap(person, await person.dm.waitForButton(LABELS.listen), LABELS.listen);
    return person;
  }

  /** What the bot posts in a chat because of `act`. */
  async news(chat: Conversation, act: () => unknown): Promise<string> {
    await this.#rig.settle();
    const earlier = new Set(chat.botMessages);
    await act();
    await this.#rig.settle();
    const fresh = chat.botMessages.filter((message) => !earlier.has(message));
    return fresh.map(textOf).join('\n\n');
  }

  say(person: Person, text: string, options?: MessageOptions): Promise<string> {
    return this.news(this.group, () => person.say(this.group, text, options));
  }

  ask(person: Person, text: string, options?: MessageOptions): Promise<string> {
    return this.news(person.dm, () => person.tell(text, options));
  }

  async tap(person: Person, ...button: Parameters<Person['tap']>): Promise<CallbackAnswer> {
    const answer = await person.tap(...button);
    await this.#rig.settle();
    return answer;
  }

  /** Sends a command in private and taps through its menus. Gives what the taps brought. */
  async choose(person: Person, command: string, ...labels: Label[]): Promise<string> {
    await this.ask(person, command);
    const menu = found(person.dm.botMessages.at(-1), 'menu');
    return this.news(person.dm, async () => {
      for (const label of labels) await this.tap(person, menu, label);
    });
  }

  async relay(person: Person, to: Label, text: string): Promise<string> {
    await this.choose(person, '/viska', to);
    return this.ask(person, text);
  }

  async gather(): Promise<void> {
    await this.table.gather();
    await this.#rig.settle();
  }

  async start(): Promise<void> {
    if (!textOf(this.group.withButton(LABELS.join)).includes('1. ')) await this.gather();
    await this.table.closeLobby();
    await this.#rig.advanceUntil(() => this.group.withButton(LABELS.confirm));
  }

  /** Cancels the game and lets the time for an undo pass. Gives what the group was told. */
  cancel(command = '/avbryt'): Promise<string> {
    return this.news(this.group, async () => {
      this.sara.say(this.group, command);
      await this.wait({ hours: 1 / 60 });
    });
  }

  playUntil(done: () => unknown): Promise<void> {
    return this.#rig.play(this.table, done);
  }

  async reachBallot(): Promise<ChatMessage> {
    await this.playUntil(() => this.group.withButton(LABELS.yes));
    return this.ballot;
  }

  /** Plays on until the recap is out. */
  finish(): Promise<void> {
    return this.playUntil(() => this.group.withButton(LABELS.rematch));
  }

  /** Lets time pass with nobody doing anything. */
  async wait({ hours }: { hours: number }): Promise<void> {
    const { clock, settle } = this.#rig;
    const end = clock.now() + hours * HOUR_MS;
    for (let next = await settle(); clock.now() < end; next = await settle()) {
      clock.jumpTo(Math.min(next ?? end, end));
    }
  }

  #own(calls: readonly ApiCall[]): ApiCall[] {
    const chats = [this.group, ...this.people].map(({ id }) => id);
    const formerIds = this.group.messages.map(({ chatId }) => chatId);
    return calls.filter(({ chatId = 0 }) => chats.includes(chatId) || formerIds.includes(chatId));
  }
}
