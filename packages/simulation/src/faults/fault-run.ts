import type { Dice } from './dice.ts';
import type { FaultOdds } from './fault-odds.ts';
import type { Recorder } from './recorder.ts';
import type { Schedule } from './schedule.ts';

/** What all the parts of one simulated game share. */
export interface FaultRun {
  readonly schedule: Schedule;
  readonly dice: Dice;
  readonly weather: FaultOdds;
  readonly recorder: Recorder;
}
