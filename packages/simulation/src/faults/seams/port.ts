import type { Port } from '@golare/store';
import type { SimulatedDatabase } from '../database.ts';
import type { FaultRun } from '../fault-run.ts';
import type { ServerCall, SimulatedProcess } from '../simulated-process.ts';
import { Connections } from './connections.ts';

/** The calls on whose two sides a process may crash. */
const BOUNDARIES =
  /commit_command|ingest_updates|settle_update|finish_outbound|(claim|complete)_task/;
const CALL_TIMEOUT_MS = 10_000;

/** The database as the processes reach it. */
export class FaultyDatabase {
  readonly #run: FaultRun;
  readonly #database: SimulatedDatabase;
  readonly #cut = new Error('Connection terminated');
  readonly #connections = new Map<SimulatedProcess, Connections>();
  #away = { until: 0, silent: false };
  #clockError = 0;

  constructor(run: FaultRun, database: SimulatedDatabase) {
    this.#run = run;
    this.#database = database;
  }

  /** What the clock of the database's machine shows, with the hours that were skipped. */
  gameTime(): number {
    return this.#run.calendar.now() + this.#clockError;
  }

  setClockError(ms: number): void {
    this.#clockError = ms;
  }

  /** Takes the database away for a while. Calls are refused, or else they hang until it is back. */
  goAway(ms: number): void {
    this.#away = { until: this.#run.schedule.now() + ms, silent: this.#run.dice.chance(0.5) };
  }

  silence(process: SimulatedProcess): void {
    this.#connections.get(process)?.silence();
  }

  portFor(process: SimulatedProcess): Port {
    const { schedule, recorder } = this.#run;
    const connections = new Connections(process);
    this.#connections.set(process, connections);
    return {
      close: async () => undefined,
      call: (name, args) => {
        if (connections.isSilent) return connections.hang(CALL_TIMEOUT_MS, this.#cut);
        const route = this.#route(name, args);
        const call = { caller: process.name, name, args, sent: process.moment() };
        return process.call({
          ...route,
          effect: async () => {
            const answer = await this.#database.call(name, args, schedule.now() + this.#clockError);
            const isLost = 'failure' in route;
            recorder.sawStoreCall({ ...call, answer, isLost, landed: process.moment() });
            return answer;
          },
        });
      },
    };
  }

  #route(name: string, args: object): Omit<ServerCall<unknown>, 'effect'> {
    const { schedule, dice, faults, lostAnswers } = this.#run;
    const landsAfter = dice.between(1, 8);
    const failure = { after: landsAfter + 1, error: this.#cut };
    const chosen = lostAnswers?.(name, args);
    if (chosen !== undefined) return { landsAfter: chosen, failure };
    const awayFor = this.#away.until - schedule.now();
    if (awayFor > 0) return this.#away.silent ? this.#slow(awayFor + landsAfter) : { failure };
    const crash =
      BOUNDARIES.test(name) && faults.strikes('crash before the effect', 'crash after the effect');
    if (crash) return { landsAfter, crash };
    if (faults.strikes('database call refused')) return { failure };
    if (faults.strikes('database answer lost')) return { landsAfter, failure };
    const late = dice.between(20, 6000);
    if (faults.strikes('database call lands late')) return { landsAfter: late, failure };
    return { landsAfter: faults.strikes('database call slow') ? late : landsAfter };
  }

  /** A call that outlasts its limit fails, and lands all the same. */
  #slow(landsAfter: number): Omit<ServerCall<unknown>, 'effect'> {
    const failure = { after: CALL_TIMEOUT_MS, error: this.#cut };
    return landsAfter < CALL_TIMEOUT_MS ? { landsAfter } : { landsAfter, failure };
  }
}
