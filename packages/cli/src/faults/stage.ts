import type { Dice } from './dice.ts';
import type { Schedule } from './schedule.ts';
import type { Weather } from './weather.ts';
import type { Witness } from './witness.ts';

/** What all the parts of one simulated game share. */
export interface Stage {
  readonly schedule: Schedule;
  readonly dice: Dice;
  readonly weather: Weather;
  readonly witness: Witness;
}
