import type { Random } from '@golare/game';
import type { Effects, StoredScene } from '@golare/store';
import type { Ledger, Plan, Scene } from '@golare/voice';

export interface Words {
  readonly text: string;
  readonly source: string;
  /** The offline voice's phrases in it. */
  readonly lines: readonly string[];
}

/** What a task about one game is given. Its handler only reads, and returns what to store. */
export interface GameJob {
  readonly stored: StoredScene;
  readonly now: number;
  /** Seeded by the game and the task, so that a replay draws the same. */
  readonly random: Random;
  readonly ledger: Ledger<number>;
  /** Null when a call-out is dropped. After `deadline`, the offline voice takes over. */
  word(plan: Plan, scene: Scene, deadline: number): Promise<Words | null>;
}

export type GameEffects = Omit<Effects, 'erasures'>;

export function nothingToDo(summary: string): GameEffects {
  return { result: { summary } };
}
