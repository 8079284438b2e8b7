import type { Dice } from './dice.ts';
import type { FaultOdds } from './fault-odds.ts';
import type { Recorder } from './recorder.ts';
import type { Schedule } from './schedule.ts';

/**
 * Picks database calls whose answer is lost for certain. It gives the milliseconds until such a
 * call takes effect, and undefined for a call that is left to the odds.
 */
export type LostAnswers = (name: string, args: object) => number | undefined;

/** What all the parts of one simulated game share. */
export interface FaultRun {
  readonly schedule: Schedule;
  readonly dice: Dice;
  readonly faults: FaultOdds;
  readonly recorder: Recorder;
  readonly lostAnswers?: LostAnswers;
}
