import type { BotApi, ChatMessage, Group, Person, TapTarget } from '@golare/fake-telegram';
import { findButton, LABELS, type Label, rolesToldIn } from '@golare/fake-telegram';
import { type ChoiceContext, type Choices, DEFAULT_CHOICES } from './choices.ts';
import {
  isBallot,
  isLastChance,
  isPicker,
  isSecretAction,
  possibleCapos,
  seatsPreferring,
} from './recognize-message.ts';
import { takeSeat } from './take-seat.ts';

export interface TableOptions extends Partial<Choices> {
  readonly api: BotApi;
  readonly group: Group;
  /** The first of them hosts. */
  readonly people: readonly Person[];
  readonly standIns?: number;
  /** How long the bot may keep the table waiting at any one step, in real milliseconds. */
  readonly timeoutMs?: number;
  /** Goes on without a tap's answer after this long, for tests that kill the bot. */
  readonly unansweredAfterMs?: number;
}

export type Winner = 'ligan' | 'aina';

interface OpenPrompt {
  readonly message: ChatMessage;
  readonly answer: () => Promise<unknown>;
}

const STEP_TIMEOUT_MS = 60_000;
const LARGEST_TEAM = 5;

/** People who play one game knowing only what Telegram shows them and the buttons' labels. */
export class Table {
  readonly #options: TableOptions & Choices & { timeoutMs: number };
  readonly #answered = new Set<ChatMessage>();
  /** Messages up to here belong to earlier games. */
  readonly #since: number;
  #pickers = 0;

  constructor(options: TableOptions) {
    this.#options = { ...DEFAULT_CHOICES, timeoutMs: STEP_TIMEOUT_MS, ...options };
    this.#since = options.group.messages.at(-1)?.order ?? 0;
  }

  get winner(): Winner | undefined {
    const said = (label: RegExp): boolean =>
      this.#inThisGame(this.#options.group.botMessages).some(({ text }) => label.test(text));
    if (said(LABELS.liganWins)) return 'ligan';
    return said(LABELS.ainaWins) ? 'aina' : undefined;
  }

  roleOf(person: Person): string | undefined {
    return rolesToldIn(this.#inThisGame(person.dm.botMessages)).at(-1);
  }

  /** Opens a lobby, unless one is open, and seats everyone. */
  async gather(command = '/nyttspel snabb'): Promise<void> {
    const { api, group, people, consent, timeoutMs } = this.#options;
    if (!group.withButton(LABELS.join)) people[0]?.say(group, command);
    for (const person of people) {
      await takeSeat({ api, group, person, consents: consent(person), timeoutMs });
    }
  }

  /** The host adds the stand-ins and taps start. Gives the lobby, and waits for no picker. */
  async closeLobby(): Promise<ChatMessage> {
    const { standIns = 0 } = this.#options;
    for (let added = 0; added < standIns; added++) await this.#hostTaps(LABELS.addStandIn);
    return this.#hostTaps(LABELS.start);
  }

  /** Closes the lobby, and resolves once the first picker is up. */
  async start(): Promise<void> {
    const { group, timeoutMs } = this.#options;
    await group.waitForButton(LABELS.confirm, { after: await this.closeLobby(), timeoutMs });
  }

  /** Answers every open prompt once, and tells whether there was any. It never waits for more. */
  async respond(): Promise<boolean> {
    const prompts = this.#openPrompts();
    for (const { message } of prompts) this.#answered.add(message);
    await Promise.all(prompts.map(({ answer }) => answer()));
    return prompts.length > 0;
  }

  /** Answers prompts as they come, until `done` holds after a message. */
  async playUntil(done: () => unknown): Promise<void> {
    const { api, group, people, timeoutMs } = this.#options;
    const wait = { timeoutMs, in: [group, ...people.map(({ dm }) => dm)], what: 'the next step' };
    for (;;) {
      await api.waitFor(() => Boolean(done()) || this.#openPrompts().length > 0, wait);
      if (done()) return;
      await this.respond();
    }
  }

  async play(): Promise<Winner> {
    await this.playUntil(() => this.winner);
    return this.#options.api.waitFor(() => this.winner);
  }

  #openPrompts(): OpenPrompt[] {
    const { group, people } = this.#options;
    const unanswered = (messages: ChatMessage[]): ChatMessage[] =>
      this.#inThisGame(messages).filter((m) => m.buttons.length > 0 && !this.#answered.has(m));
    const inGroup = unanswered(group.messages).flatMap((message) => {
      if (isPicker(message)) return { message, answer: () => this.#nominate(message) };
      return isBallot(message) ? { message, answer: () => this.#vote(message) } : [];
    });
    const inPrivate = people.flatMap((person) =>
      unanswered(person.dm.messages).flatMap((message) => {
        if (isSecretAction(message)) return { message, answer: () => this.#act(person, message) };
        return isLastChance(message) ? { message, answer: () => this.#guess(person, message) } : [];
      }),
    );
    return [...inGroup, ...inPrivate];
  }

  async #nominate(picker: ChatMessage): Promise<void> {
    const { group, people, chat, team } = this.#options;
    this.#pickers++;
    for (const person of people) {
      const line = await chat(this.#contextOf(person, picker));
      if (line !== null) person.say(group, line);
    }
    for (const capo of possibleCapos(picker, people)) {
      const preferred = await team(this.#contextOf(capo, picker));
      if (preferred) await this.#pick(capo, picker, preferred);
    }
  }

  #vote(ballot: ChatMessage): Promise<unknown> {
    const { people, vote } = this.#options;
    return Promise.all(
      people.map(async (person) => {
        const choice = await vote(this.#contextOf(person, ballot));
        if (choice) await this.#tapIfShown(person, ballot, LABELS[choice]);
      }),
    );
  }

  async #act(person: Person, message: ChatMessage): Promise<void> {
    const choice = await this.#options.action(this.#contextOf(person, message));
    if (choice) await this.#tapIfShown(person, message, LABELS[choice]);
  }

  async #guess(person: Person, picker: ChatMessage): Promise<void> {
    const preferred = await this.#options.guess(this.#contextOf(person, picker));
    if (preferred) await this.#pick(person, picker, preferred);
  }

  /** Picks seats. No label says how many, so it confirms after each until the picker closes. */
  async #pick(person: Person, picker: ChatMessage, preferred: readonly Person[]): Promise<void> {
    for (const seat of seatsPreferring(picker, preferred).slice(0, LARGEST_TEAM)) {
      await this.#tap(person, picker, { data: seat.callback_data ?? '' });
      await this.#tapIfShown(person, picker, LABELS.confirm);
      if (!isPicker(picker)) return;
    }
  }

  async #hostTaps(label: Label): Promise<ChatMessage> {
    const { group, people, timeoutMs } = this.#options;
    const lobby = await group.waitForButton(label, { timeoutMs });
    await people[0]?.tap(lobby, label, { timeoutMs });
    return lobby;
  }

  async #tapIfShown(person: Person, message: ChatMessage, label: Label): Promise<void> {
    if (findButton(message, label)) await this.#tap(person, message, label);
  }

  async #tap(person: Person, message: ChatMessage, target: TapTarget): Promise<void> {
    const { timeoutMs, unansweredAfterMs } = this.#options;
    const answer = person.tap(message, target, { timeoutMs: unansweredAfterMs ?? timeoutMs });
    await (unansweredAfterMs === undefined ? answer : Promise.allSettled([answer]));
  }

  #contextOf(person: Person, message: ChatMessage): ChoiceContext {
    return { person, message, role: this.roleOf(person), pickers: this.#pickers };
  }

  #inThisGame(messages: ChatMessage[]): ChatMessage[] {
    return messages.filter(({ order }) => order > this.#since);
  }
}

/** Plays a whole game, from `/nyttspel snabb` to the result. */
export async function playByLabels(
  options: TableOptions,
): Promise<{ winner: Winner; table: Table }> {
  const table = new Table(options);
  await table.gather();
  await table.start();
  return { winner: await table.play(), table };
}
