import { decide } from './decide.ts';
import { tableOf, teamSizeOf } from './editions/rules-of.ts';
import type { Command, CommandOf, PromptDelivery, Turn } from './model/commands.ts';
import type { Decision, Random, RefusalCode } from './model/decision.ts';
import type { EventOf, GameEvent } from './model/events.ts';
import type { Choice, GameState, Role, Step, Vote } from './model/state.ts';
import type { PublicView } from './model/views.ts';
import { seededRandom } from './random.ts';
import { ROLES } from './roles.ts';
import { owedBy, phaseKey } from './round/phase.ts';
import { waitOf } from './round/waits.ts';
import { type GameOptions, START, startedGame, userAt, withRoles } from './samples.ts';
import { playStep } from './self-play.ts';
import { dueCommand } from './time/due-command.ts';
import { nextDueAt } from './time/timers.ts';
import { publicView } from './views/public-view.ts';

export type TimedEvent = GameEvent & { now: number };

/** A game under test, with its own clock. It keeps every event, and when it happened. */
export class TestGame {
  state: GameState;
  now: number;
  random: Random = seededRandom('table');
  delivery: PromptDelivery = { promptedAt: 0, listeningSince: 0 };
  events: TimedEvent[] = [];

  constructor(state: GameState, now = START) {
    this.state = state;
    this.now = now;
  }

  get view(): PublicView {
    return publicView(this.state);
  }

  get people(): number[] {
    return this.view.seats.filter(({ standIn }) => !standIn).map(({ seat }) => seat);
  }

  get turn(): Turn {
    return { round: this.state.rounds.length, attempt: this.state.attempt };
  }

  /** What a seat's person puts in a command for the current attempt. */
  by(seat: number): { actor: { userId: number } } & Turn {
    return { actor: { userId: userAt(seat) }, ...this.turn };
  }

  /** Decides a command and keeps nothing. */
  ask(command: Command): Decision {
    return decide(this.state, command, { now: this.now, random: this.random });
  }

  refusal(command: Command): RefusalCode | null {
    const decision = this.ask(command);
    return decision.ok ? null : decision.refusal.code;
  }

  /** Runs a command that must be legal, and gives its events. */
  play(command: Command): GameEvent[] {
    const { now, random } = this;
    const { after, events } = playStep(this.state, command, { now, random });
    this.state = after;
    this.events.push(...events.map((event) => ({ ...event, now })));
    return events;
  }

  eventsOf<T extends GameEvent['type']>(type: T): (EventOf<T> & { now: number })[] {
    return this.events.filter((event): event is EventOf<T> & TimedEvent => event.type === type);
  }

  /** Sets the clock and runs all that is due then, as a gateway does when it wakes. */
  wakeAt(now: number): GameEvent[] {
    this.now = now;
    const events: GameEvent[] = [];
    for (let count = 0; count < 200; count++) {
      const command = dueCommand(this.state, { now, random: this.random, ...this.delivery });
      if (command === null) return events;
      events.push(...this.play(command));
    }
    throw new Error('Something stays due however often it runs');
  }

  /** Lets time pass, one timer at a time. */
  waitWhile(condition: () => boolean): this {
    while (condition()) {
      const due = nextDueAt(this.state);
      if (due === null) throw new Error('The game ended during a wait');
      this.wakeAt(Math.max(due, this.now));
    }
    return this;
  }

  waitFor(step: Step): this {
    return this.waitWhile(() => this.state.phase.step !== step);
  }

  waitOutPhase(): this {
    const key = phaseKey(this.state);
    return this.waitWhile(() => phaseKey(this.state) === key);
  }

  /** The Capo proposes the seats given, filled up from seat 0 on. */
  propose(...wanted: number[]): this {
    const { seats, rounds, capo } = this.state;
    const team = [...new Set([...wanted, ...seats.keys()])];
    team.length = teamSizeOf(this.state, rounds.length);
    this.play({ type: 'propose_team', ...this.by(capo), team });
    return this;
  }

  /** The seats given vote; if none are, all people do. */
  vote(vote: Vote, ...seats: number[]): this {
    for (const seat of seats.length > 0 ? seats : this.people) {
      this.play({ type: 'vote', ...this.by(seat), vote });
    }
    return this;
  }

  act(seat: number, choice: Choice): this {
    this.play({ type: 'act', ...this.by(seat), choice });
    return this;
  }

  klar(seat: number): CommandOf<'ready'> {
    return { type: 'ready', ...this.by(seat), wait: waitOf(this.state) ?? 'job' };
  }

  /** The seats given tap Klar; if none are, all people do. Whoever owes an action secures first. */
  ready(...seats: number[]): this {
    for (const seat of seats.length > 0 ? seats : this.people) {
      if (owedBy(this.state, seat) === 'action') this.act(seat, 'sakra');
      this.play(this.klar(seat));
    }
    return this;
  }

  /** Plays a round to its reveal. In a failed one the last seat, a Golare, sabotages. */
  job(outcome: 'success' | 'fail'): this {
    const golare = this.state.seats.length - 1;
    this.waitFor('nomination');
    this.propose(outcome === 'fail' ? golare : 0);
    this.vote('ja').waitFor('actions');
    if (outcome === 'fail') this.act(golare, 'gola');
    return this.waitFor('reveal').waitOutPhase();
  }

  jobs(...outcomes: ('success' | 'fail')[]): this {
    for (const outcome of outcomes) this.job(outcome);
    return this;
  }
}

/**
 * A game at its first nomination. Seat 0 is host and Capo, seat 1 Högra Hand, the last Golare.
 * An optional role takes the first seat of its kind.
 */
export function given(seats = 6, options: GameOptions = {}): TestGame {
  const dealt = startedGame(seats, options);
  const firstGolare = seats - tableOf(dealt).golare;
  const roles = Array.from({ length: seats }, (_, seat): Role => {
    if (seat >= firstGolare) return 'golare';
    return seat === 1 ? 'hogra_hand' : 'akta';
  });
  for (const role of dealt.optionalRoles) roles[roles.indexOf(ROLES[role].base)] = role;
  return new TestGame({ ...withRoles(dealt, roles), capo: 0 }, options.now);
}

export function typesOf(events: readonly GameEvent[]): string[] {
  return events.map(({ type }) => type);
}
