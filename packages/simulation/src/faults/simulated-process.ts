import type { Cancel, Clock, Timers } from '@golare/runtime';
import type { Calendar, ClockReadings } from './calendar.ts';
import type { Schedule } from './schedule.ts';

/** One call to a server, and what the network does to it. */
export interface ServerCall<T> {
  readonly effect: () => Promise<T>;
  /** When the server acts. Never, if left out. */
  readonly landsAfter?: number;
  /** Makes the caller see this in place of the answer. */
  readonly failure?: { readonly after: number; readonly error: Error };
  readonly crash?: 'crash before the effect' | 'crash after the effect';
}

/** One life of one process. Once it is killed no timer rings and no answer comes, as after kill -9. */
export class SimulatedProcess implements Timers {
  readonly name: string;
  /** The clock that its service goes by, once that has started. */
  clock: Pick<Clock, 'now'>;
  isStopping = false;
  readonly #schedule: Schedule;
  readonly #calendar: Calendar;
  readonly #deathListeners = new Set<() => void>();
  readonly #bornAt: number;
  #alive = true;
  #frozenUntil = 0;
  #clockError = 0;

  constructor(name: string, { schedule, calendar }: { schedule: Schedule; calendar: Calendar }) {
    this.name = name;
    this.clock = calendar;
    this.#schedule = schedule;
    this.#calendar = calendar;
    this.#bornAt = schedule.now();
  }

  get alive(): boolean {
    return this.#alive;
  }

  /** What its machine's clock shows. */
  now(): number {
    return this.#schedule.now() + this.#clockError;
  }

  monotonic(): number {
    return this.#schedule.now() - this.#bornAt;
  }

  moment(): ClockReadings {
    return { at: this.#calendar.now(), clock: this.clock.now() };
  }

  setClockError(ms: number): void {
    this.#clockError = ms;
  }

  sleep(ms: number): Promise<void> {
    return new Promise((resolve) => this.after(ms, resolve));
  }

  after(ms: number, callback: () => void): Cancel {
    const ring = (): void => {
      const frozenFor = this.#frozenUntil - this.#schedule.now();
      if (frozenFor > 0) cancel = this.#schedule.after(frozenFor, ring);
      else if (this.#alive) callback();
    };
    let cancel = this.#schedule.after(ms, ring);
    return () => cancel();
  }

  /** A call that has left has its effect, whatever becomes of the caller. */
  call<T>({ effect, landsAfter, failure, crash }: ServerCall<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (crash === 'crash before the effect') this.kill();
      if (!this.#alive) return;
      if (failure) this.after(failure.after, () => reject(failure.error));
      if (landsAfter === undefined) return;
      this.#schedule.after(landsAfter, async () => {
        const answer = effect();
        await Promise.allSettled([answer]);
        if (crash) this.kill();
        if (!failure) this.after(0, () => resolve(answer));
      });
    });
  }

  freeze(ms: number): void {
    this.#frozenUntil = Math.max(this.#frozenUntil, this.#schedule.now() + ms);
  }

  onDeath(callback: () => void): Cancel {
    this.#deathListeners.add(callback);
    return () => void this.#deathListeners.delete(callback);
  }

  kill(): void {
    if (!this.#alive) return;
    this.#alive = false;
    for (const listener of this.#deathListeners) listener();
  }
}
