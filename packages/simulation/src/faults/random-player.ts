import type { BotApi, ChatMessage, Group, Person } from '@golare/fake-telegram';
import { type GameState, phaseKey, seatOf } from '@golare/game';
import { noticeText, parseTap, type Tap } from '@golare/screens';
import type { ClockReadings } from './calendar.ts';
import { UNSTORABLE_WORD } from './database.ts';
import type { FaultRun } from './fault-run.ts';
import type { GameRecord } from './game-record.ts';

/** A tap, and what its player was told. */
export interface Press extends ClockReadings {
  readonly tap: Tap;
  readonly updateId: number;
  answer?: string;
}

interface SeenButton {
  readonly message: ChatMessage;
  readonly data: string;
  readonly tap: Tap;
}

export interface PlayerOptions {
  readonly api: BotApi;
  readonly group: Group;
  readonly person: Person;
  readonly consents: boolean;
  /** Gives the time by which a deadline is judged. */
  readonly gameTime: () => number;
  /** How many people and stand-ins a host waits for. */
  readonly table: { readonly people: number; readonly standIns: number };
}

/** The mark that ends each chat line. No other text holds it, so a leaked line can be found. */
export const LINE_MARK = /xq\d+z\d+/g;

const LINES = ['jag litar inte på Sara', 'Ali är golare!', 'det var inte jag', 'vem tar kebaben?'];
const SIDE_COMMANDS = ['/viska', '/spana', '/spaning', '/roll', '/status'];
/** The buttons that anyone may press at any time, in turn or not. */
const MASHABLE = new Set([
  'pick',
  'vote',
  'act',
  'guess',
  'watch',
  'investigate',
  'relayTo',
  'ready',
]);
const MESSAGES_IN_SIGHT = 12;
/** The share of players who tap on without waiting for an answer, and how long the others wait. */
const IMPATIENT_SHARE = 0.25;
const PATIENCE_MS = 10_000;
/** Players look at the same keyboards thousands of times, so each is parsed once. */
const BUTTONS_BY_KEYBOARD = new WeakMap<object, readonly SeenButton[]>();
const BROKEN = noticeText('sv', 'broken');

/** A player who chats, misses steps and presses buttons at random. Some wait for no answer. */
export class RandomPlayer {
  readonly person: Person;
  readonly consents: boolean;
  readonly presses: Press[] = [];
  readonly #run: FaultRun;
  readonly #options: PlayerOptions;
  readonly #patienceMs: number;
  #phase = { key: '', wakesAt: 0 };
  #lines = 0;
  /** One who is told that the game is broken taps only now and then. */
  #isPutOff = false;

  constructor(run: FaultRun, options: PlayerOptions) {
    this.person = options.person;
    this.consents = options.consents;
    this.#run = run;
    this.#options = options;
    this.#patienceMs = run.dice.chance(IMPATIENT_SHARE) ? 0 : PATIENCE_MS;
  }

  /** Does one thing, or nothing. */
  act(game: GameRecord): void {
    if (game.isOver) return;
    const { state } = game;
    const seat = seatOf(state, this.person.id);
    if (state.phase.step !== 'lobby') this.#play(game, seat);
    else if (seat === null) this.#join();
    else this.#host(state);
  }

  #play(game: GameRecord, seat: number | null): void {
    const { dice } = this.#run;
    const { state } = game;
    const key = phaseKey(state);
    if (key !== this.#phase.key) this.#phase = { key, wakesAt: this.#drawWaking(state) };
    if (dice.chance(0.04)) this.#chat();
    else if (dice.chance(0.004)) this.person.tell(dice.pick(SIDE_COMMANDS) ?? '');
    else if (dice.chance(0.015)) this.#press(({ kind }) => MASHABLE.has(kind));
    else if (seat === null) this.#press(({ kind }) => kind === 'takeBack');
    else if (this.#options.gameTime() >= this.#phase.wakesAt) this.#move(game, seat);
  }

  /** Draws when the player moves in a step: mostly at once, sometimes in its last seconds or never. */
  #drawWaking({ phase }: GameState): number {
    const { dice } = this.#run;
    if (phase.step === 'ended' || dice.chance(0.92)) return 0;
    return dice.chance(0.3) ? Infinity : phase.deadline - dice.between(0, 5000);
  }

  #join(): void {
    if (!this.#run.dice.chance(0.4)) return;
    const wanted = this.consents ? 'yes' : 'no';
    if (this.#press((tap) => tap.kind === 'consent' && tap.answer === wanted)) return;
    this.#press(({ kind }) => kind === 'join');
  }

  #host({ seats, host }: GameState): void {
    const { table } = this.#options;
    if (host !== this.person.id || seats.filter(({ standIn }) => !standIn).length < table.people)
      return;
    const next = seats.length < table.people + table.standIns ? 'addStandIn' : 'start';
    this.#press(({ kind }) => kind === next);
  }

  #move(game: GameRecord, seat: number): void {
    const { dice } = this.#run;
    const { state } = game;
    const { phase, rounds, attempt } = state;
    const isNow = (tap: Tap): boolean =>
      'attempt' in tap && tap.round === rounds.length && tap.attempt === attempt;
    if (phase.step === 'nomination' && state.capo === seat) {
      const isFull = phase.picked.length === game.latest('nomination_opened')?.teamSize;
      const isFree = (tap: Tap): boolean => tap.kind === 'pick' && !phase.picked.includes(tap.seat);
      this.#press((tap) => isNow(tap) && (isFull ? tap.kind === 'confirmTeam' : isFree(tap)));
    } else if (phase.step === 'vote' && phase.votes[seat] === null) {
      const vote = dice.chance(0.7) ? 'ja' : 'nej';
      this.#press((tap) => isNow(tap) && tap.kind === 'vote' && tap.vote === vote);
    } else if (phase.step === 'actions' && !rounds.at(-1)?.actions.some((a) => a.seat === seat)) {
      this.#press((tap) => isNow(tap) && tap.kind === 'act');
    } else if (phase.step === 'last_chance' && !phase.guesses.some((g) => g.seat === seat)) {
      const marks = phase.marks[seat] ?? [];
      const isFull = marks.length === game.latest('last_chance_opened')?.pickCount;
      const isFree = (tap: Tap): boolean => tap.kind === 'guess' && !marks.includes(tap.seat);
      this.#press((tap) => (isFull ? tap.kind === 'confirmGuess' : isFree(tap)));
    } else if (!state.ready.includes(seat)) {
      this.#press(({ kind }) => kind === 'ready');
    }
  }

  #chat(): void {
    const { dice, faults } = this.#run;
    const words = faults.strikes('line unstorable')
      ? `en ${UNSTORABLE_WORD} rad`
      : dice.pick(LINES);
    const line = `${words} xq${this.person.id}z${++this.#lines}`;
    this.person.say(this.#options.group, line);
  }

  #awaitsAnswer(): boolean {
    const last = this.presses.at(-1);
    if (!last || last.answer !== undefined) return false;
    return this.#run.calendar.now() < last.at + this.#patienceMs;
  }

  /** Presses one of the fitting buttons in sight, and tells whether there was any. */
  #press(fits: (tap: Tap) => boolean): boolean {
    const { dice, calendar } = this.#run;
    const { api, group, gameTime } = this.#options;
    if (this.#awaitsAnswer() || (this.#isPutOff && !dice.chance(0.1))) return false;
    const inSight = [group, this.person.dm].flatMap(({ botMessages }) =>
      botMessages.filter(({ buttons }) => buttons.length > 0).slice(-MESSAGES_IN_SIGHT),
    );
    const button = dice.pick(inSight.flatMap(buttonsOn).filter(({ tap }) => fits(tap)));
    if (!button) return false;
    const moment = { at: calendar.now(), clock: gameTime() };
    const press: Press = { tap: button.tap, updateId: api.updates.nextId, ...moment };
    this.presses.push(press);
    void this.person.press(button.message, button).then(({ text, url }) => {
      press.answer = text;
      this.#isPutOff = text === BROKEN;
      if (url) this.person.follow(url);
      if (press.tap.kind === 'relayTo') this.person.tell('vi ses vid porten');
    });
    return true;
  }
}

function buttonsOn(message: ChatMessage): readonly SeenButton[] {
  const known = BUTTONS_BY_KEYBOARD.get(message.buttons);
  if (known) return known;
  const buttons = message.buttons.flat().flatMap(({ callback_data: data = '' }) => {
    const tap = parseTap(data);
    return tap ? { message, data, tap } : [];
  });
  BUTTONS_BY_KEYBOARD.set(message.buttons, buttons);
  return buttons;
}
