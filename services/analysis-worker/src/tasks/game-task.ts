import { gameHourMs, type Random } from '@golare/game';
import type { Effects, StoredScene } from '@golare/store';
import type { Ledger, Plan, Scene } from '@golare/voice';

export interface Words {
  readonly text: string;
  readonly source: string;
  /** The offline voice's phrases that the text uses up. */
  readonly lines: readonly string[];
}

/** What a task about one game is given. Its handler only reads, and returns what to store. */
export interface GameTask {
  readonly stored: StoredScene;
  readonly now: number;
  /** The source of chance. It is seeded by the game and the task, so a replay draws the same. */
  readonly random: Random;
  readonly ledger: Ledger<number>;
  /**
   * Words a plan: offline after `deadline`, and at once if that is null. It gives null when a call-out
   * is dropped.
   */
  word(plan: Plan, scene: Scene, deadline: number | null): Promise<Words | null>;
}

/** What a handler returns. The erasure counts that it read are added for it. */
export type GameEffects = Omit<Effects, 'erasures'>;

export function nothingToDo(summary: string): GameEffects {
  return { result: { summary } };
}

export const EXPIRED: GameEffects = { result: { summary: 'Expired', expired: true } };

/** The least time that gossip may wait for a model. In slower games it waits a game hour. */
const MIN_MODEL_WAIT_MS = 8000;

export function modelDeadline({ stored, now }: GameTask): number {
  return now + Math.max(gameHourMs(stored.state), MIN_MODEL_WAIT_MS);
}
