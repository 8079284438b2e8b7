/** A problem that the reader can fix. Its message names the remedy and is shown without a stack. */
export class UserError extends Error {
  override readonly name = 'UserError';
}

/** A server could not be reached, which may pass. A service waits for it, and a command fails. */
export class UnreachableError extends UserError {
  /** The server's name, such as "Redis". */
  readonly server: string;
  /** How long the server asked to be left alone. */
  readonly retryAfterMs: number;

  constructor(server: string, message: string, retryAfterMs = 0) {
    super(message);
    this.server = server;
    this.retryAfterMs = retryAfterMs;
  }
}

/** Gives the first line of whatever was thrown. Node's connection errors may have only a code. */
export function reasonOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const fallback = 'code' in error ? String(error.code) : error.name;
  return error.message.split('\n', 1)[0] || fallback;
}
