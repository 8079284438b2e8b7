import type { Calendar } from './calendar.ts';
import type { Dice } from './dice.ts';
import type { FaultOdds } from './fault-odds.ts';
import type { Recorder } from './recorder.ts';
import type { Schedule } from './schedule.ts';
import type { Setup } from './setup.ts';

/**
 * Picks database calls whose answer is lost for certain. It gives the milliseconds until such a
 * call takes effect, and undefined for a call that is left to the odds.
 */
export type LostAnswers = (name: string, args: object) => number | undefined;

/** What all the parts of one run share. */
export interface FaultRun {
  readonly setup: Setup;
  readonly schedule: Schedule;
  readonly calendar: Calendar;
  readonly dice: Dice;
  readonly faults: FaultOdds;
  readonly recorder: Recorder;
  readonly lostAnswers?: LostAnswers;
}
