import type { Counter, Reading } from '@golare/behavior/shapes';
import type { NewMessage } from './outbound.ts';
import type { NewTask } from './work.ts';

export interface TallyEffect {
  readings: { id: number; reading: Reading; relabelled: boolean }[];
  /** Added to what is stored. At most one for each player and round. */
  counters: { gameId: string; userId: number; round: number; counter: Counter }[];
}

/** New values for some keys of `guzman_context`. Ignored if its part has a later `asOf` stored. */
export interface ContextChange {
  part: 'notes' | 'story' | 'mission';
  asOf: number;
  values: object;
}

export interface PlannedWhisper {
  key: string;
  userId: number;
  round: number;
  trigger: string;
  plan: { about: readonly number[] };
}

/** All that a task does, as data: it is stored in one commit, or printed by a dry run. */
export interface Effects {
  /** Each game that was read, with its erasure count then. A newer erasure makes a conflict. */
  erasures: Record<string, number>;
  /**
   * Kept with the task for operators, so it holds no chat text. `expired` means that it was too
   * late for some or all of the work.
   */
  result: { summary: string; expired?: boolean };
  tally?: TallyEffect;
  context?: ContextChange[];
  /** A second whisper to one player in one round makes a conflict. */
  whispers?: PlannedWhisper[];
  whisperText?: { key: string; text: string; source: string };
  /** `earlier` counts the remarks that it was planned after. One more makes a conflict. */
  remark?: {
    key: string;
    earlier: number;
    plan: { about: readonly number[] };
    text: string;
    source: string;
  };
  /** New words for a held message, which may then go out at `releaseAt`. */
  reword?: { key: string; text: string; releaseAt: number };
  /** A held message's picture in Base64, or null to let its text go instead. */
  picture?: { key: string; png: string | null };
  /** A phrase that the game has already heard makes a conflict. */
  usedLines?: readonly string[];
  messages?: NewMessage[];
  tasks?: NewTask[];
}
