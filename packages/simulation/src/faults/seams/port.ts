import type { Port } from '@golare/store';
import type { SimulatedDatabase } from '../database.ts';
import type { FaultRun } from '../fault-run.ts';
import type { SimulatedProcess, Trip } from '../simulated-process.ts';

/** The calls on whose two sides a process may crash. */
const BOUNDARIES =
  /commit_command|ingest_updates|settle_update|finish_outbound|(claim|complete)_task/;

/** The database as the processes reach it. */
export class FaultyDatabase {
  readonly #run: FaultRun;
  readonly #database: SimulatedDatabase;
  readonly #cut = new Error('Connection terminated');
  #away = { until: 0, silent: false };

  constructor(run: FaultRun, database: SimulatedDatabase) {
    this.#run = run;
    this.#database = database;
  }

  /** Takes the database away for a while. Calls are refused, or else they hang until it is back. */
  goAway(ms: number): void {
    this.#away = { until: this.#run.schedule.now() + ms, silent: this.#run.dice.chance(0.5) };
  }

  portFor(process: SimulatedProcess): Port {
    const { schedule, recorder } = this.#run;
    return {
      close: async () => undefined,
      call: (name, args) => {
        const route = this.#route(name, args);
        return process.call({
          ...route,
          effect: async () => {
            const at = schedule.now();
            const answer = await this.#database.call(name, args, at);
            recorder.sawStoreCall({
              caller: process.name,
              name,
              args,
              answer,
              at,
              isLost: 'failure' in route,
            });
            return answer;
          },
        });
      },
    };
  }

  #route(name: string, args: object): Omit<Trip<unknown>, 'effect'> {
    const { schedule, dice, faults, lostAnswers } = this.#run;
    const landsAfter = dice.between(1, 8);
    const failure = { after: landsAfter + 1, error: this.#cut };
    const chosen = lostAnswers?.(name, args);
    if (chosen !== undefined) return { landsAfter: chosen, failure };
    const awayFor = this.#away.until - schedule.now();
    if (awayFor > 0) return this.#away.silent ? { landsAfter: awayFor + landsAfter } : { failure };
    const crash =
      BOUNDARIES.test(name) && faults.strikes('crash before the effect', 'crash after the effect');
    if (crash) return { landsAfter, crash };
    if (faults.strikes('database call refused')) return { failure };
    if (faults.strikes('database answer lost')) return { landsAfter, failure };
    const late = dice.between(20, 6000);
    if (faults.strikes('database call lands late')) return { landsAfter: late, failure };
    return { landsAfter: faults.strikes('database call slow') ? late : landsAfter };
  }
}
