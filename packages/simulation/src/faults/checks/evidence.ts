import type { BotApi, Group } from '@golare/fake-telegram';
import type { GameState } from '@golare/game';
import type { SimulatedDatabase } from '../database.ts';
import type { RandomPlayer } from '../random-player.ts';
import type { Delivery, Recorder } from '../recorder.ts';

/** All that is left of a game: what was seen on the way, the chats and the database. */
export interface GameEvidence {
  readonly recorder: Recorder;
  readonly api: BotApi;
  readonly group: Group;
  readonly players: readonly RandomPlayer[];
  /** As it is stored. */
  readonly state: GameState;
  /** The game's outbound rows, by key. */
  readonly rows: ReadonlyMap<string, Row>;
  readonly sql: SimulatedDatabase['sql'];
}

export interface Row {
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
export type Check = (evidence: GameEvidence) => Iterable<string> | AsyncIterable<string>;

export function firstDelivery({ recorder, rows }: GameEvidence, key: string): Delivery | undefined {
  return recorder.deliveries.find(({ row }) => row === rows.get(key)?.id);
}

export function repeatsIn<T>(values: readonly T[]): Set<T> {
  return new Set(values.filter((value, index) => values.indexOf(value) !== index));
}
