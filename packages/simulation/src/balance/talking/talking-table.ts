import {
  type Command,
  commandFor,
  dueCommand,
  type GameEvent,
  type GameState,
  type Move,
  nextDueAt,
  type PublicView,
  playStep,
  publicView,
  type Random,
  ROLES,
  type Role,
  type Rules,
  rulesOf,
  type Score,
  type SeatSet,
  seatView,
  setOf,
  type TableSize,
  tableSize,
} from '@golare/game';
import type { CommonBeliefs } from './common-beliefs.ts';
import type { Tactics } from './tactics.ts';

/** What one player knows from their role card. A player's choices read no other player's. */
export interface TalkingPlayer {
  readonly seat: number;
  readonly role: Role;
  readonly isGolare: boolean;
  /** The seats that a Golare knows to be on its side, itself included. */
  readonly allies: SeatSet;
  readonly tipOff: number | null;
  readonly hograHand: number | null;
}

/** One game among players who talk: the real rules, the players, and what all of them have heard. */
export class TalkingTable {
  readonly rules: Rules;
  readonly size: TableSize;
  readonly players: readonly TalkingPlayer[];
  readonly beliefs: CommonBeliefs;
  readonly tactics: Tactics;
  readonly random: Random;
  state: GameState;
  score: Score = { ligan: 0, aina: 0 };
  /** The seats that have said that they are Högra Hand. */
  claimants: SeatSet = 0;
  #now = 0;

  constructor(dealt: GameState, beliefs: CommonBeliefs, tactics: Tactics, random: Random) {
    this.state = dealt;
    this.rules = rulesOf(dealt);
    this.size = tableSize(this.rules, dealt.seats.length);
    this.players = dealt.seats.map((_, seat) => playerAt(dealt, seat));
    this.beliefs = beliefs;
    this.tactics = tactics;
    this.random = random;
    beliefs.reset();
  }

  view(): PublicView {
    return publicView(this.state);
  }

  /** Makes a seat's move through the rules, and gives what came of it. */
  move(seat: number, move: Move): GameEvent[] {
    const { rounds, attempt } = this.state;
    return this.#run(commandFor(move, { userId: seat + 1 }, { round: rounds.length, attempt }));
  }

  /** Lets the clock run until the game is at another step, and gives what happened. */
  waitOutStep(): GameEvent[] {
    const { step } = this.state.phase;
    const events: GameEvent[] = [];
    while (this.state.phase.step === step) {
      const now = Math.max(this.#now, nextDueAt(this.state) ?? 0);
      const context = { now, random: this.random, promptedAt: 0, listeningSince: 0 };
      const command = dueCommand(this.state, context);
      if (command === null) throw new Error('The game has stalled with no timer due');
      this.#now = now;
      events.push(...this.#run(command));
    }
    return events;
  }

  #run(command: Command): GameEvent[] {
    const { after, events } = playStep(this.state, command, {
      now: this.#now,
      random: this.random,
    });
    this.state = after;
    for (const event of events) if (event.type === 'round_revealed') this.score = event.score;
    return events;
  }
}

function playerAt(state: GameState, seat: number): TalkingPlayer {
  const { role, fellowGolare, tipOff, hograHand } = seatView(state, seat);
  if (role === null) throw new RangeError('Roles are dealt when the game starts');
  const isGolare = ROLES[role].side === 'aina';
  const allies = isGolare ? setOf([seat, ...fellowGolare]) : 0;
  return { seat, role, isGolare, allies, tipOff, hograHand };
}
