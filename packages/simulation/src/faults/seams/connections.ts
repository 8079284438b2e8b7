import type { SimulatedProcess } from '../simulated-process.ts';

/**
 * One process's connections to a server. Once they have gone silent, no call lands and no answer
 * comes, until a call reaches its time limit. Then the client cuts them all, and opens new ones.
 */
export class Connections {
  readonly #process: SimulatedProcess;
  readonly #waiting = new Set<() => void>();
  #isSilent = false;

  constructor(process: SimulatedProcess) {
    this.#process = process;
  }

  get isSilent(): boolean {
    return this.#isSilent;
  }

  silence(): void {
    this.#isSilent = true;
  }

  /** Makes a call into the silence. It fails with `error` at its limit, or when it is cut. */
  hang(limitMs: number, error: Error): Promise<never> {
    return new Promise((_, reject) => {
      const cancel = this.#process.after(limitMs, () => this.#cutAll());
      this.#waiting.add(() => {
        cancel();
        reject(error);
      });
    });
  }

  #cutAll(): void {
    this.#isSilent = false;
    for (const cut of this.#waiting) cut();
    this.#waiting.clear();
  }
}
