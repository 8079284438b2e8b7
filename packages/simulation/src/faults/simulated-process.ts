import type { Cancel, Clock, Timers } from '@golare/runtime';
import type { Schedule } from './schedule.ts';

/** One call to a server, and what the network does to it. */
export interface Trip<T> {
  readonly effect: () => Promise<T>;
  /** When the server acts. Never, if left out. */
  readonly landsAfter?: number;
  /** Makes the caller see this in place of the answer. */
  readonly failure?: { readonly after: number; readonly error: Error };
  readonly crash?: 'crash before the effect' | 'crash after the effect';
}

/** One life of one process. Once it is killed no timer rings and no answer comes, as after kill -9. */
export class SimulatedProcess implements Clock, Timers {
  readonly name: string;
  readonly #schedule: Schedule;
  readonly #onDeath: () => void;
  #alive = true;
  #frozenUntil = 0;

  constructor(name: string, schedule: Schedule, onDeath: () => void) {
    this.name = name;
    this.#schedule = schedule;
    this.#onDeath = onDeath;
  }

  get alive(): boolean {
    return this.#alive;
  }

  now(): number {
    return this.#schedule.now();
  }

  monotonic(): number {
    return this.now();
  }

  at(time: number, callback: () => void): Cancel {
    return this.after(time - this.now(), callback);
  }

  after(ms: number, callback: () => void): Cancel {
    const ring = (): void => {
      const frozenFor = this.#frozenUntil - this.now();
      if (frozenFor > 0) cancel = this.#schedule.after(frozenFor, ring);
      else if (this.#alive) callback();
    };
    let cancel = this.#schedule.after(ms, ring);
    return () => cancel();
  }

  /** A call that has left has its effect, whatever becomes of the caller. */
  call<T>({ effect, landsAfter, failure, crash }: Trip<T>): Promise<T> {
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
    this.#frozenUntil = Math.max(this.#frozenUntil, this.now() + ms);
  }

  kill(): void {
    if (!this.#alive) return;
    this.#alive = false;
    this.#onDeath();
  }
}
