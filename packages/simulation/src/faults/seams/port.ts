import type { Port } from '@golare/store';
import type { SimulatedDatabase } from '../database.ts';
import type { FaultRun } from '../fault-run.ts';
import type { SimulatedProcess, Trip } from '../simulated-process.ts';

/** The calls on whose two sides a process may crash. */
const BOUNDARIES =
  /commit_command|ingest_updates|settle_update|finish_outbound|(claim|complete)_task/;

/** The database as the processes reach it. */
export class FaultyDatabase {
  readonly #stage: FaultRun;
  readonly #database: SimulatedDatabase;
  readonly #cut = new Error('Connection terminated');
  #away = { until: 0, silent: false };

  constructor(stage: FaultRun, database: SimulatedDatabase) {
    this.#stage = stage;
    this.#database = database;
  }

  /** Calls are refused, or else they hang until it is back. */
  goAway(ms: number): void {
    this.#away = { until: this.#stage.schedule.now() + ms, silent: this.#stage.dice.chance(0.5) };
  }

  portFor(host: SimulatedProcess): Port {
    const { schedule, recorder } = this.#stage;
    return {
      close: async () => undefined,
      call: (name, args) => {
        const route = this.#route(name);
        return host.call({
          ...route,
          effect: async () => {
            const at = schedule.now();
            const answer = await this.#database.call(name, args, at);
            recorder.sawStoreCall({
              host: host.name,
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

  #route(name: string): Omit<Trip<unknown>, 'effect'> {
    const { schedule, dice, weather } = this.#stage;
    const landsAfter = dice.between(1, 8);
    const failure = { after: landsAfter + 1, error: this.#cut };
    const awayFor = this.#away.until - schedule.now();
    if (awayFor > 0) return this.#away.silent ? { landsAfter: awayFor + landsAfter } : { failure };
    const crash =
      BOUNDARIES.test(name) && weather.strikes('crash before the effect', 'crash after the effect');
    if (crash) return { landsAfter, crash };
    if (weather.strikes('database call refused')) return { failure };
    if (weather.strikes('database answer lost')) return { landsAfter, failure };
    const late = dice.between(20, 6000);
    if (weather.strikes('database call lands late')) return { landsAfter: late, failure };
    return { landsAfter: weather.strikes('database call slow') ? late : landsAfter };
  }
}
