import type { GameEvent, GameState } from '@golare/game';
import type { Commit, NewMessage } from '@golare/store';
import type { ClockReadings } from './calendar.ts';

export interface LeaseRecord {
  readonly epoch: number;
  readonly since: ClockReadings;
}

/** A command that the database applied. */
export interface AppliedCommand extends Commit {
  /** When the gateway sent it off. */
  readonly sent: ClockReadings;
  readonly epoch: number;
  /** The newest lease when it landed. */
  readonly lease: LeaseRecord;
}

/** What really happened to one game in the database. All times are true ones. */
export class GameRecord {
  readonly id: string;
  readonly commands: AppliedCommand[];
  /** In the order that they were committed. */
  readonly owed: NewMessage[] = [];
  /** When the gateway noted that the group had refused one of the game's messages. */
  readonly blockedAt: number[] = [];
  /** When it was first set aside. */
  setAsideAt: number | null = null;
  /** Whether it is out of play now. */
  isSetAside = false;
  /** When it was ended without being read. */
  discardedAt: number | null = null;

  constructor(opening: AppliedCommand) {
    this.id = opening.game.id;
    this.commands = [opening];
  }

  get last(): AppliedCommand {
    return this.commands.at(-1) as AppliedCommand;
  }

  get state(): GameState {
    return this.last.game.state;
  }

  get wasDiscarded(): boolean {
    return this.discardedAt !== null;
  }

  get isOver(): boolean {
    return this.wasDiscarded || this.state.phase.step === 'ended';
  }

  latest<Type extends GameEvent['type']>(
    type: Type,
  ): Extract<GameEvent, { type: Type }> | undefined {
    const isWanted = (event: GameEvent): event is Extract<GameEvent, { type: Type }> =>
      event.type === type;
    return this.commands.findLast(({ events }) => events.some(isWanted))?.events.findLast(isWanted);
  }
}
