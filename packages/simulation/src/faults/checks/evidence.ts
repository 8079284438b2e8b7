import type { BotApi } from '@golare/fake-telegram';
import { gameHourMs } from '@golare/game';
import type { ClockReadings } from '../calendar.ts';
import type { SimulatedDatabase } from '../database.ts';
import type { AppliedCommand, GameRecord } from '../game-record.ts';
import { breaksGame, silencesGroup } from '../lasting-faults.ts';
import type { PlayingGroup } from '../playing-group.ts';
import type { RandomPlayer } from '../random-player.ts';
import type { Delivery, FaultPeriod, Recorder } from '../recorder.ts';

/** All that is left of a run: what was seen on the way, the chats and the database. */
export interface RunEvidence {
  readonly recorder: Recorder;
  readonly api: BotApi;
  readonly groups: readonly PlayingGroup[];
  readonly sql: SimulatedDatabase['sql'];
}

/** The same, with one group's game picked out. */
export interface GameEvidence extends RunEvidence {
  readonly playing: PlayingGroup;
  readonly game: GameRecord;
  /** The outbound rows, by key. */
  readonly rows: ReadonlyMap<string, OutboundRow>;
}

export interface OutboundRow {
  readonly id: number;
  readonly key: string;
  readonly chatId: number;
  readonly messageId: number | null;
}

export interface BrokenInvariant {
  /** Its number among the architecture's invariants. */
  readonly invariant: number;
  readonly what: string;
}

/** Yields a line for each thing that is wrong. */
export type Check<Evidence> = (evidence: Evidence) => Iterable<string> | AsyncIterable<string>;

/** A command by which a deadline ended a step that waited for buttons, and the one before it. */
export interface DeadlineClosing {
  readonly before: AppliedCommand;
  readonly closing: AppliedCommand;
}

const PROMPTED = /:(nomination|vote|actions|last_chance)$/;
/** A clock that leaps ahead by no more than this is taken at its word, as a short break is. */
const HARMLESS_LEAP_MS = 3000;

export function closingsIn({ commands }: GameRecord): DeadlineClosing[] {
  return commands.flatMap((closing, index) => {
    const before = commands[index - 1];
    const isDeadline =
      closing.commandId.endsWith('/tick') && closing.game.phase !== before?.game.phase;
    return before && isDeadline && PROMPTED.test(before.game.phase) ? { before, closing } : [];
  });
}

/** Whether half a game hour had truly passed since a moment, when a command was sent. */
export function isFairlyAfter(since: ClockReadings, { sent, game }: AppliedCommand): boolean {
  const passed = sent.at - since.at;
  const leapt = Math.min(Math.max(sent.clock - since.clock - passed, 0), HARMLESS_LEAP_MS);
  return passed + leapt >= Math.floor(gameHourMs(game.state) / 2);
}

/** When a group let the bot write nothing, if one did. */
export function silenceOf({ faultPeriods }: Recorder): FaultPeriod | undefined {
  return faultPeriods.find(({ kind }) => silencesGroup(kind));
}

/** When the game's state was spoilt, if it was. */
export function breakOf({ recorder, playing }: GameEvidence): FaultPeriod | undefined {
  return recorder.faultPeriods.find(
    ({ kind, chatId }) => breaksGame(kind) && chatId === playing.group.id,
  );
}

export function seatOf({ game }: GameEvidence, { person }: RandomPlayer): number {
  return game.state.seats.findIndex(({ userId }) => userId === person.id);
}

export function firstDelivery({ recorder, rows }: GameEvidence, key: string): Delivery | undefined {
  const id = rows.get(key)?.id;
  return recorder.deliveries.find(({ row }) => row === id);
}

export function repeatsIn<T>(values: readonly T[]): Set<T> {
  return new Set(values.filter((value, index) => values.indexOf(value) !== index));
}
