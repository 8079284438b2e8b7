/**
 * Runs work under a signal that either of two raises. `AbortSignal.any` would do, but on Node 20 it
 * leaks a little for every use of a signal that lives long.
 */
export async function untilEither<T>(
  signals: readonly [AbortSignal, AbortSignal],
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const either = new AbortController();
  const raise = (): void => either.abort();
  for (const signal of signals) {
    if (signal.aborted) raise();
    signal.addEventListener('abort', raise);
  }
  try {
    return await work(either.signal);
  } finally {
    for (const signal of signals) signal.removeEventListener('abort', raise);
  }
}
