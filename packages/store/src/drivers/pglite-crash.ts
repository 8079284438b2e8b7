import type { PGlite } from '@electric-sql/pglite';
import { reasonOf, UserError } from '@golare/runtime';

/** The functions of Postgres's WebAssembly module that PGlite calls for each message. */
interface MainLoop {
  _PostgresMainLoopOnce(): void;
  _PostgresSendReadyForQueryIfNecessary(): void;
  stackRestore(pointer: number): void;
}

/** The exit status by which Postgres reports an ordinary SQL error to PGlite. */
const SQL_ERROR = 100;
const LAST_WORDS = /(?:PANIC|FATAL):\s+(.*)/;

/**
 * Notices when the embedded Postgres dies, as it does when it cannot write its log. PGlite swallows
 * that and calls the dead server in an endless loop, which no timer or signal can interrupt.
 */
export class CrashWatch {
  /** Resolves with the cause if Postgres dies. */
  readonly crashed: Promise<UserError>;
  #announce: (error: UserError) => void = () => undefined;
  #error: UserError | undefined;
  #lastWords: string | undefined;

  constructor() {
    this.crashed = new Promise((resolve) => {
      this.#announce = resolve;
    });
  }

  /** Takes the lines of Postgres's log, in which it says why it dies. */
  readonly onStderr = (line: string): boolean => {
    this.#lastWords ??= LAST_WORDS.exec(line)?.[1];
    return false;
  };

  get hasCrashed(): boolean {
    return this.#error !== undefined;
  }

  readonly throwIfCrashed = (): void => {
    if (this.#error) throw this.#error;
  };

  /** Words a failure of Postgres itself for the operator. */
  explain(error: unknown): UserError {
    const cause = this.#lastWords ?? reasonOf(error);
    return new UserError(
      `The embedded database stopped (${cause}). Check the free space in DATA_DIR, and start again.`,
    );
  }

  /** Makes the query in which Postgres dies throw the cause. */
  watch(db: PGlite): void {
    const module = db.Module as unknown as MainLoop;
    const runOnce = module._PostgresMainLoopOnce;
    module._PostgresMainLoopOnce = () => {
      try {
        runOnce();
      } catch (error) {
        if ((error as { status?: number }).status !== SQL_ERROR) this.#die(module, error);
        throw error;
      }
    };
  }

  #die(module: MainLoop, cause: unknown): void {
    this.#error = this.explain(cause);
    // PGlite calls these after a failure, and outside the `try` that swallows it.
    module.stackRestore = this.throwIfCrashed;
    module._PostgresSendReadyForQueryIfNecessary = this.throwIfCrashed;
    this.#announce(this.#error);
  }
}
